// What the loader has compiled once is kept, as compiling is most of a command's start.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

const CACHE = path.join(import.meta.dirname, '../node_modules/.cache/snake-workshop');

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

/** @type {Map<string, { exports: object }>} */
const modules = new Map();

/**
 * Like `require`, for a large CommonJS package, from V8's compiled code where there is some.
 * @param {string} filename
 * @returns {object}
 */
export function requireCompiled(filename) {
  const known = modules.get(filename);
  if (known) return known.exports;
  const inPackage = filename.split('node_modules').at(-1);
  const file = fileOf(`${inPackage} ${statSync(filename).mtimeMs} ${process.version}`);
  const cachedData = existsSync(file) ? readFileSync(file) : undefined;
  const source = `(function (module, exports, require) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  /** @param {string} name */
  const need = (name) => {
    if (name[0] !== '.') return createRequire(filename)(name);
    const beside = path.join(filename, '..', name);
    return requireCompiled(
      existsSync(`${beside}.js`) ? `${beside}.js` : createRequire(filename).resolve(name),
    );
  };
  const module = { exports: {} };
  modules.set(filename, module);
  script.runInThisContext()(module, module.exports, need);
  // A moment later, so that the functions that have run by then are in it.
  if (script.cachedDataRejected ?? true) setImmediate(() => keep(file, script.createCachedData()));
  return module.exports;
}
