// Runs the project's TypeScript on a Node that cannot, without Vite's start-up time.
// It understands what the source uses of `import.meta`: `dirname`, and an eager `glob`.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { cachedFunction, cachedText, nameOf, requireCompiled } from './compile-cache.js';

const require = createRequire(import.meta.url);

/** @typedef {Record<string, unknown>} Exports */

/** @type {Map<string, Exports>} */
const modules = new Map();
/** @type {Map<string, Function>} */
const compiled = new Map();

const LARGE_PACKAGES = ['ses', '@babel/parser', 'sucrase', 'valibot'];
/** Node's own way of loading ES modules is slow to start. */
const LARGE_MODULES = ['magic-string'];
const toolchain =
  readFileSync(import.meta.filename, 'utf8') + require('sucrase/package.json').version;

/**
 * @param {string} source
 * @param {string} file
 * @returns {string}
 */
function toJavaScript(source, file) {
  /** @type {typeof import('sucrase')} */
  const { transform } = require('sucrase');
  const { code } = transform(source, {
    transforms: [
      'typescript',
      'imports',
      ...(file.endsWith('x') ? [/** @type {const} */ ('jsx')] : []),
    ],
    jsxRuntime: 'automatic',
    jsxImportSource: 'preact',
    production: true,
    disableESTransforms: true,
    filePath: file,
  });
  return code.replaceAll(/\bimport\.meta(?=\.)/g, '__meta');
}

/**
 * @param {string} file
 * @returns {Function}
 */
function compile(file) {
  const source = readFileSync(file, 'utf8');
  const origin = toolchain + source;
  return cachedFunction(file, origin, 'exports, require, __meta', () =>
    cachedText(nameOf(file), origin, () => toJavaScript(source, file)),
  );
}

/** @type {Map<string, string>} */
const resolved = new Map();

/**
 * Node works a package's name out anew each time.
 * @param {string} name
 * @returns {string}
 */
function resolve(name) {
  const file = resolved.get(name) ?? require.resolve(name);
  resolved.set(name, file);
  return file;
}

/**
 * @param {string} folder
 * @param {string[]} parts A path from the folder, in which a part may hold one `*`.
 * @returns {string[]}
 */
function expand(folder, [part, ...rest]) {
  const [before, after] = part.split('*');
  const names =
    after === undefined
      ? [part].filter((name) => existsSync(path.join(folder, name)))
      : readdirSync(folder)
          .filter((name) => name[0] !== '.' && name.startsWith(before) && name.endsWith(after))
          // Not a Dirent, which calls a folder in OneDrive a link.
          .filter((name) => rest.length === 0 || statSync(path.join(folder, name)).isDirectory());
  if (rest.length === 0) return names;
  return names.flatMap((name) =>
    expand(path.join(folder, name), rest).map((it) => `${name}/${it}`),
  );
}

/**
 * Runs a file afresh. The files that it imports run only once.
 * @param {string} file
 * @param {Record<string, unknown>} standIns Modules that its own imports get instead.
 * @param {Exports} exports
 * @returns {Exports}
 */
export function run(file, standIns = {}, exports = {}) {
  const folder = path.dirname(file);
  /** @param {string} name */
  const need = (name) => {
    if (Object.hasOwn(standIns, name)) return standIns[name];
    if (name.startsWith('#')) return load(resolve(name));
    if (LARGE_PACKAGES.includes(name)) return requireCompiled(resolve(name));
    if (LARGE_MODULES.includes(name)) return requireCompiled(resolve(name), toJavaScript);
    if (!name.startsWith('.')) return require(name);
    const target = path.resolve(folder, name);
    return /\.tsx?$/.test(name) ? load(target) : require(target);
  };
  /**
   * Each file runs only when it is first looked at, as most commands need few of them.
   * @param {string} pattern
   */
  const glob = (pattern) => {
    const found = {};
    for (const name of expand(folder, pattern.split('/'))) {
      Object.defineProperty(found, name, { enumerable: true, get: () => need(name) });
    }
    return found;
  };
  const body = compiled.get(file) ?? compile(file);
  compiled.set(file, body);
  body(exports, need, { dirname: folder, glob });
  return exports;
}

/**
 * @param {string} file
 * @returns {Exports}
 */
export function load(file) {
  const known = modules.get(file);
  if (known) return known;
  /** @type {Exports} */
  const exports = {};
  modules.set(file, exports);
  return run(file, {}, exports);
}
