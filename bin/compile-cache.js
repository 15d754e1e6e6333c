// Keeps the code that the loader has compiled, as compiling is most of a command's start.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';

const ROOT = path.dirname(import.meta.dirname);
const CACHE = path.join(ROOT, 'node_modules/.cache/snake-workshop');

/** @type {(name: string) => string} */
const fileOf = (name) => path.join(CACHE, name.slice(-150).replaceAll(/\W/g, '-'));

/** @type {(filename: string) => string} */
export const nameOf = (filename) =>
  filename.startsWith(ROOT + path.sep) ? filename.slice(ROOT.length + 1) : filename;

/**
 * @param {string} file
 * @param {string | Buffer} content
 */
function keep(file, content) {
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(CACHE, { recursive: true });
    // Renamed into place, so that another process never reads half a file.
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch {
    // On a full disk, or in a folder that cannot be written to, everything works, a little slower.
    try {
      unlinkSync(draft);
    } catch {
      // The draft was never begun.
    }
  }
}

/**
 * Gives the text that `make` makes. It is kept with its `origin`, which is all that it was made
 * from, so a stale text is never used.
 * @param {string} name
 * @param {string} origin
 * @param {() => string} make
 * @returns {string}
 */
export function cachedText(name, origin, make) {
  const file = fileOf(name);
  const kept = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (kept.startsWith(`${origin}\0`)) return kept.slice(origin.length + 1);
  const text = make();
  keep(file, `${origin}\0${text}`);
  return text;
}

/** @type {(name: string, value: unknown) => void} */
export const keepValue = (name, value) => keep(fileOf(name), serialize(value));

/**
 * @template Value
 * @param {string} name
 * @returns {Value | undefined} What `keepValue` was last given, if that can still be read.
 */
export function keptValue(name) {
  try {
    return deserialize(readFileSync(fileOf(name)));
  } catch {
    return undefined;
  }
}

/** @typedef {{ origin: string, text: string, code?: Buffer }} Packed */

// V8 keeps only the functions that have run, so the checker, `test` and the rest have a pack each.
const user = `${path.basename(process.argv[1] ?? '')} ${process.argv[2] === 'test' ? 'test' : ''}`;
const PACK = `${user} ${process.version} pack`;

/** @type {Map<string, Packed>} */
const pack = keptValue(PACK) ?? new Map();
/** @type {Map<Packed, Script>} */
const unsaved = new Map();

/**
 * A file as a function, from V8's compiled code where there is some.
 * @param {string} filename
 * @param {string} origin Differs for each body that the file has had, which V8 does not check.
 * @param {string} parameters
 * @param {() => string} makeBody
 * @returns {Function}
 */
export function cachedFunction(filename, origin, parameters, makeBody) {
  const name = nameOf(filename);
  let packed = pack.get(name);
  if (packed?.origin !== origin) {
    packed = { origin, text: `(function (${parameters}) {${makeBody()}\n})` };
    pack.set(name, packed);
  }
  const script = new Script(packed.text, { filename, cachedData: packed.code });
  if (script.cachedDataRejected ?? true) unsaved.set(packed, script);
  return script.runInThisContext();
}

/** Best called after some work, so that the functions that have run by then are in the code. */
export function saveCompiledCode() {
  if (unsaved.size === 0 || process.permission?.has('fs.write') === false) return;
  for (const [packed, script] of unsaved) packed.code = script.createCachedData();
  unsaved.clear();
  keepValue(PACK, pack);
}

/** @type {Map<string, { exports: object }>} */
const modules = new Map();

/**
 * Like `require`, but quicker for a large package.
 * @param {string} filename
 * @param {(source: string, file: string) => string} [toCommonJs] For a package of ES modules.
 * @returns {object}
 */
export function requireCompiled(filename, toCommonJs) {
  const known = modules.get(filename);
  if (known) return known.exports;
  const origin = String(statSync(filename).mtimeMs);
  const read = () => readFileSync(filename, 'utf8');
  const makeBody = toCommonJs
    ? () => cachedText(nameOf(filename), origin, () => toCommonJs(read(), filename))
    : read;
  /** @param {string} name */
  const need = (name) => {
    if (isBuiltin(name)) return createRequire(filename)(name);
    const beside = path.join(filename, '..', name);
    const near =
      name[0] === '.' &&
      [`${beside}.js`, beside].find((it) => it.endsWith('.js') && existsSync(it));
    return requireCompiled(near || createRequire(filename).resolve(name), toCommonJs);
  };
  const module = { exports: {} };
  modules.set(filename, module);
  const body = cachedFunction(filename, origin, 'module, exports, require', makeBody);
  body(module, module.exports, need);
  return module.exports;
}
