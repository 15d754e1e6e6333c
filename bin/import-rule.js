// The linter's rule for who may import whom in src/. docs/architecture.md says what each folder is.
import { isBuiltin } from 'node:module';
import path from 'node:path';

const SRC = path.join(path.dirname(import.meta.dirname), 'src');

/**
 * A folder may import these, and all that they may. KIND is any folder of src/kinds. GAME is any
 * other folder, and a game may import only its own.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  base: [],
  rules: ['base'],
  GAME: ['rules'],
  course: ['rules'],
  sandbox: ['course'],
  kit: ['course'],
  checker: ['sandbox', 'kit'],
  workspace: ['checker'],
  ui: ['course'],
  'GAME/play': ['GAME', 'course'],
  'GAME/kit': ['GAME/play', 'kit'],
  'GAME/page': ['GAME/play', 'ui'],
  browser: ['workspace'],
  node: ['workspace', 'Node'],
  KIND: ['workspace'],
  'KIND/thread': ['KIND'],
  'page/frame': ['ui', 'browser'],
  'page/start': ['page/frame'],
  'page/common': ['page/start'],
  'page/editor': ['page/common'],
  'page/values': ['page/editor'],
  'KIND/page': ['KIND', 'page/values'],
  page: ['page/values'],
  server: ['node'],
  fairness: ['node', 'KIND'],
  authoring: ['server'],
  classroom: ['authoring'],
  // The grader runs in a page too, so only its folder node/ may reach Node.
  grading: ['workspace'],
  'grading/node': ['grading', 'authoring'],
  teacher: ['grading', 'page', 'KIND/page'],
  cli: ['grading/node', 'classroom', 'fairness', 'KIND', '../bench'],
  'KIND/terminal': ['cli'],
};

/**
 * The shared folders reach the games and the kinds of work only by glob, so they name none.
 * @type {Record<string, string[]>}
 */
const MAY_GLOB = {
  course: ['GAME', 'GAME/play'],
  browser: ['GAME/play', 'GAME/kit'],
  node: [],
  checker: ['KIND/thread'],
  workspace: ['KIND'],
  KIND: [],
  'page/frame': ['GAME/page'],
  page: ['KIND/page'],
  cli: ['KIND/terminal'],
  authoring: ['GAME/kit'],
  teacher: [],
};

/** @type {(folder: string) => string[]} */
const reach = (folder) => [folder, ...(MAY_IMPORT[folder] ?? []).flatMap(reach)];

/**
 * @param {string} name A file in a kind's folder. All of its components belong to its page.
 * @returns {string}
 */
function partOfKind(name) {
  if (/\.(tsx|css)$/.test(name)) return 'KIND/page';
  return name === 'thread.ts' || name === 'terminal.ts' ? `KIND/${name.slice(0, -3)}` : 'KIND';
}

/**
 * @param {string} file
 * @returns {{ folder: string, game?: string }}
 */
function placeOf(file) {
  const [top, inner, name] = path.relative(SRC, file).split(path.sep);
  if (top === '..') return { folder: inner === 'bin' ? 'Node' : `../${inner}` };
  if (top === 'kinds') return { folder: partOfKind(name), game: inner === '*' ? '*' : undefined };
  if (Object.hasOwn(MAY_IMPORT, `${top}/${inner}`)) return { folder: `${top}/${inner}` };
  if (Object.hasOwn(MAY_IMPORT, top)) return { folder: top };
  return {
    folder: Object.hasOwn(MAY_IMPORT, `GAME/${inner}`) ? `GAME/${inner}` : 'GAME',
    game: top,
  };
}

/**
 * @param {string} file
 * @param {string} name What the file imports.
 * @returns {string | undefined} A path, or `undefined` for a package.
 */
function targetOf(file, name) {
  if (name.startsWith('.')) return path.resolve(path.dirname(file), name);
  if (name.startsWith('#kit/')) return path.join(SRC, name.slice(5), 'kit/index.ts');
  if (name.startsWith('#')) return path.join(SRC, name.slice(1), 'index.ts');
  return isBuiltin(name) ? path.join(SRC, '../bin/node') : undefined;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {boolean}
 */
function isAllowed(file, name) {
  const target = targetOf(file, name);
  if (!target) return true;
  const [from, to] = [placeOf(file), placeOf(target)];
  if (to.game === '*') return MAY_GLOB[from.folder]?.includes(to.folder) ?? false;
  // The steps' own files, outside src/, are found by glob too.
  if (name.includes('*')) return to.folder.startsWith('../') && from.folder in MAY_GLOB;
  return reach(from.folder).includes(to.folder) && (!to.game || to.game === from.game);
}

/** @typedef {{ type: string, value?: unknown, source?: Syntax | null, callee?: Syntax, object?: Syntax, arguments?: Syntax[], elements?: Syntax[] }} Syntax */

const folders = {
  /** @param {{ filename: string, report(problem: object): void }} context */
  create(context) {
    const { filename } = context;
    /** @param {Syntax | null | undefined} node */
    function check(node) {
      node?.elements?.forEach(check);
      if (typeof node?.value !== 'string' || isAllowed(filename, node.value)) return;
      const { folder } = placeOf(filename);
      context.report({
        node,
        message: `src/${folder} may not import ${node.value}. See bin/import-rule.js.`,
      });
    }
    /** @param {Syntax} node */
    const checkSource = (node) => check(node.source);
    return {
      ImportDeclaration: checkSource,
      ImportExpression: checkSource,
      TSImportType: checkSource,
      ExportAllDeclaration: checkSource,
      ExportNamedDeclaration: checkSource,
      /** @param {Syntax} node */
      CallExpression(node) {
        if (node.callee?.object?.type === 'MetaProperty') check(node.arguments?.[0]);
      },
    };
  },
};

export default { meta: { name: 'workshop' }, rules: { folders } };
