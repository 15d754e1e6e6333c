// Runs the project's TypeScript on a Node that cannot, without Vite's start-up time.
// It understands what the source uses of `import.meta`: `dirname`, and an eager `glob`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { cachedFunction, cachedText, nameOf, requireCompiled } from './compile-cache.js';
import { findFilesCached } from './find-files.js';

const require = createRequire(import.meta.url);

/** @typedef {Record<string, unknown>} Exports */

/** @type {Map<string, Exports>} */
const modules = new Map();
/** @type {Map<string, Function>} */
const compiled = new Map();

const LARGE_PACKAGES = ['ses', '@babel/parser', 'sucrase', 'valibot'];
/** Node's own way of loading ES modules is slow to start. */
const LARGE_MODULES = ['magic-string'];
/** Its build for Node loads a table for every encoding. Its build for browsers is enough here too. */
const DECODER = '@exodus/bytes/encoding-browser.js';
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
 * The file that a package's name stands for. It is remembered, as Node works it out anew each time.
 * @param {string} name
 * @returns {string}
 */
function resolve(name) {
  const file = resolved.get(name) ?? require.resolve(name);
  resolved.set(name, file);
  return file;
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
    if (name === DECODER)
      return requireCompiled(resolve(name).replace(/js$/, 'browser.js'), toJavaScript);
    if (!name.startsWith('.')) return require(name);
    const target = path.resolve(folder, name);
    return /\.tsx?$/.test(name) ? load(target) : require(target);
  };
  /**
   * Each file runs only when it is first looked at, as most commands need few of them.
   * @param {string | string[]} pattern
   */
  const glob = (pattern) => {
    const found = {};
    for (const name of findFilesCached(folder, pattern)) {
      const key = name.startsWith('../') ? name : `./${name}`;
      Object.defineProperty(found, key, { enumerable: true, get: () => need(key) });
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
