// Runs the project's TypeScript on a Node that cannot, without Vite's start-up time.
// It understands what the source uses of `import.meta`: `dirname`, and an eager `glob`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';

const root = path.dirname(import.meta.dirname);
const require = createRequire(import.meta.url);

/** @typedef {Record<string, unknown>} Exports */

/** @type {Map<string, Exports>} */
const modules = new Map();
/** @type {Map<string, Function>} */
const compiled = new Map();
/** @type {Record<string, string>} */
const aliases = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')).imports;

/**
 * @param {string} file
 * @returns {Function}
 */
function compile(file) {
  /** @type {typeof import('sucrase')} */
  const { transform } = require('sucrase');
  const { code } = transform(readFileSync(file, 'utf8'), {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
    filePath: file,
  });
  const script = code.replaceAll(/\bimport\.meta(?=\.)/g, '__meta');
  return compileFunction(script, ['exports', 'require', '__meta'], { filename: file });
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
      : readdirSync(folder, { withFileTypes: true })
          .filter((entry) => rest.length === 0 || entry.isDirectory())
          .map((entry) => entry.name)
          .filter((name) => name[0] !== '.' && name.startsWith(before) && name.endsWith(after));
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
    if (name.startsWith('#')) return load(path.join(root, aliases[name]));
    if (!name.startsWith('.')) return require(name);
    const target = path.resolve(folder, name);
    return name.endsWith('.ts') ? load(target) : require(target);
  };
  /** @param {string} pattern */
  const glob = (pattern) =>
    Object.fromEntries(expand(folder, pattern.split('/')).map((name) => [name, need(name)]));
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
