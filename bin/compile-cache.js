// What the loader has compiled once is kept, as compiling is most of a command's start.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

const ROOT = path.dirname(import.meta.dirname);
const CACHE = path.join(ROOT, 'node_modules/.cache/snake-workshop');

/** @type {(name: string) => string} */
const fileOf = (name) => path.join(CACHE, name.replaceAll(/\W/g, '-'));

/**
 * @param {string} file
 * @param {string | Buffer} content
 */
function keep(file, content) {
  try {
    mkdirSync(CACHE, { recursive: true });
    // Renamed into place, so that another process never reads half a file.
    writeFileSync(`${file}.${process.pid}`, content);
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // In a folder that cannot be written to, everything still works, a little slower.
  }
}

/**
 * A text is kept with all that it was made from, so it cannot go stale.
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

/** @type {(() => void)[]} */
const unsaved = [];

/**
 * A function with this body, from V8's compiled code where there is some.
 * @param {string} filename
 * @param {string} version Differs for each body that the file has had, which V8 does not check.
 * @param {string} parameters
 * @param {string} body
 * @returns {Function}
 */
export function cachedFunction(filename, version, parameters, body) {
  const file = fileOf(`${path.relative(ROOT, filename).slice(-150)} ${process.version}.v8`);
  const label = Buffer.from(`${version}\0`);
  const kept = existsSync(file) ? readFileSync(file) : undefined;
  const cachedData = kept?.subarray(0, label.length).equals(label)
    ? kept.subarray(label.length)
    : undefined;
  const script = new Script(`(function (${parameters}) {${body}\n})`, { filename, cachedData });
  if (script.cachedDataRejected ?? true)
    unsaved.push(() => keep(file, Buffer.concat([label, script.createCachedData()])));
  return script.runInThisContext();
}

/** Best called after some work, so that the functions that have run by then are in the code. */
export function saveCompiledCode() {
  for (const save of unsaved.splice(0)) save();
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
  const version = String(statSync(filename).mtimeMs);
  const read = () => readFileSync(filename, 'utf8');
  const source = toCommonJs
    ? cachedText(path.relative(ROOT, filename).slice(-150), version, () =>
        toCommonJs(read(), filename),
      )
    : read();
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
  cachedFunction(
    filename,
    version,
    'module, exports, require',
    source,
  )(module, module.exports, need);
  return module.exports;
}
