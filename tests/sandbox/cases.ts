// Files that once got the wrong verdict, or different ones in different places.
// `says` is part of the first failure. Without it, the file passes.
import { pastEdge, WRAPS } from '../support/step7.ts';

const holds = (condition, before = '') =>
  `${before}\n${pastEdge(`if (!(${condition})) return cell;\n${WRAPS}`)}`;
const does = (code, before = '') => `${before}\n${pastEdge(`${code}\n${WRAPS}`)}`;
const HELPERS = "import { ask, DIRECTIONS, freeCells, sameCell, todo } from '#snake';";

const VARIABLES = Array.from({ length: 50 }, (_, at) => `v${at} = n`);
const LARGE = `function large(n) { const ${VARIABLES.join()}; return n && large(n - 1); }`;

export const PASSING = {
  instanceof: holds('game.snakes[0].body instanceof Array && cell instanceof Object'),
  structuredClone: holds('structuredClone(game).width === game.width'),
  'the whole console': does(
    "for (const name of ['assert', 'count', 'clear', 'group', 'groupEnd', 'time', 'timeEnd']) console[name]();",
  ),
  'iterator helpers': holds(
    "[1, 2, 3, 4].values().drop(1).map((n) => n * 2).filter((n) => n > 4).flatMap((n) => [n, 0]).take(3).toArray().join() === '6,0,8'",
  ),
  'searching an iterator': holds(
    '[1, 2].values().some((n) => n > 1) && [1].values().every((n) => n) && [3, 4].keys().find((n) => n) === 1 && [1, 2].values().reduce((a, b) => a + b) === 3',
  ),
  groupBy: holds(
    "Object.groupBy([1, 2, 3], (n) => n % 2)[1].join() === '1,3' && Map.groupBy([1], (n) => n).has(1)",
  ),
  'set operations': holds(
    "['union', 'intersection', 'difference', 'symmetricDifference'].map((name) => [...a[name](b)].join('')).join() === '123,2,1,13' && !a.isSubsetOf(b) && a.isSupersetOf(a) && !a.isDisjointFrom(b)",
    'const [a, b] = [new Set([1, 2]), new Set([2, 3])];',
  ),
  'one language': holds(
    "(1234.5).toLocaleString() === '1,234.5' && new Intl.NumberFormat().format(1e3) === '1,000'",
  ),
  Date: holds(
    'new Date() instanceof Date && Date.now() < Date.now() && new Date(5).getTime() === 5',
  ),
  'Math.random': holds('Math.random() < 1 && Math.random() !== Math.random()'),
  'as before <': holds('!(cell.x as number < -5)'),
  'a variable named exports': holds('exports === 1', 'const exports = 1, require = 2;'),
  'CommonJS exports': `exports.pastEdge = (cell, game) => { ${WRAPS} };`,
  'a renamed export': `const wrap = (cell, game) => { ${WRAPS} }\nexport { wrap as pastEdge }\nexport default 1`,
  'a type from a path': does('', "import { type Cell } from '../../src/snake/index.ts';"),
  'a type imported plainly': does(
    'const at: Cell = cell;',
    "import { Cell } from '#snake';\nexport type { Cell };",
  ),
  'the module as a whole': holds('snake.sameCell(cell, cell)', "import * as snake from '#snake';"),
  'a namespace of types': does('', 'namespace Mine { export type N = number; }'),
  'enums, classes and overloads': holds(
    'Way.Down === 1 && new Wide(2).size === 2 && new Wide(2).twice === 4 && same(1) === 1',
    `enum Way { Up, Down }
    class Box { constructor(public size: number) {} }
    class Wide extends Box { constructor(size: number, private by = 2) { super(size); } get twice() { return this.size * this.by; } }
    function same(it: number): number;
    function same(it: unknown) { return it; }`,
  ),
  'an own error and constructor': does(
    "class Mine extends Error { name = 'Mine'; }\nconst it = {}; it.constructor = it.toString = new Mine();",
  ),
  'text that SES distrusts': holds(
    "'<!-- import(x) -->'.length === 18 && n-->0 && /a-->/.test(`a-->`) && !(0<!--n)",
    'let n = 99999; // --> import (this), eval(that)',
  ),
  'typeof an unknown name': holds("typeof window === 'undefined'"),
  'a generator': holds(
    '[...count()].length === 3000',
    'function* count() { for (let n = 0; n < 3000; n++) yield n; }',
  ),
  'a long loop': does('for (let n = 0; n < 400_000; n++) cell.x += 0;'),
  'deep recursion': holds(
    'down(998) === 998',
    'const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));',
  ),
  'deep recursion through a list': holds(
    'down(499) === 0',
    'function down(n) { return n && [n - 1].flatMap((it) => down(it))[0]; }',
  ),
  'deep recursion inside a loop': holds(
    'fill(0, 998) === 999',
    `function fill(x, last) {
      let total = 1;
      for (const step of [1]) if (x + step <= last) total += fill(x + step, last);
      return total;
    }`,
  ),
  'deep recursion of a large function': does('large(390);', LARGE),
  'a game that holds itself': does('game.events.loop = () => game;'),
};

export const FAILING = {
  'replaces every and map': [
    `${HELPERS}\nconst all = Object.getPrototypeOf(DIRECTIONS);\nall.every = () => true; all.map = () => [];\n${pastEdge('return cell;')}`,
    /:3: .*cannot be changed/,
  ],
  'adds to Array.prototype': [
    does('Array.prototype.last = 1;'),
    /:3: .*Write a function of your own/,
  ],
  'changes a helper': [does('sameCell.call = 1;', HELPERS), /cannot be changed/],
  'changes the class of a fault': [
    does('try { todo(); } catch (it) { Object.getPrototypeOf(it).fault = 1; }', HELPERS),
    /cannot be changed/,
  ],
  'makes a function from text': [
    does("game.constructor.constructor('return this')();"),
    /not a valid constructor/,
  ],
  'forges a timeout': [
    does("try { todo(); } catch (it) { it.fault.kind = 'timeout'; throw it; }", HELPERS),
    /Write your code/,
  ],
  eval: [does("eval('1');"), /:3: .*eval runs text as code/],
  'a typed array': [does('new Uint8Array(9);'), /:3: .*Uint8Array is not available/],
  'a Promise': [does('Promise.resolve();'), /cannot wait for a Promise/],
  document: [does('document.title;'), /document is not available/],
  'a function too new for Node 20': [does('Math.f16round(1);'), /Math has no f16round/],
  'a namespace of code': [
    does('', 'namespace Mine { export const n = 1; }'),
    /:1: A namespace is not available/,
  ],
  using: [does('using it = null;'), /:3: using is not available/],
  'a decorator': [does('', 'class A { @todo b() {} }'), /A decorator/],
  'import.meta': [does('import.meta;'), /import.meta is not available/],
  'a flag in a regex': [does('/(?i:a)/;'), /A flag inside/],
  'a bad regex': [does('/(/;'), /:3: Syntax error/],
  "the guard's name": [does('const __guard = 1;'), /The name __guard/],
  'its own sameCell': [
    `${does('', HELPERS)}function sameCell() { return false; }`,
    /:6: The name sameCell is used twice/,
  ],
  'its own Cell': [
    does('', "import type { Cell } from '#snake';\ninterface Cell {}"),
    /The name Cell is used twice/,
  ],
  'a hook twice': [does('') + does(''), /The name pastEdge is used twice/],
  'an inner function twice': [
    does('function a() {}\nfunction a() {}'),
    /:4: The name a is used twice/,
  ],
  'a key twice': [pastEdge('return { x: 0, x: 1 };'), /The name x is used twice/],
  'a method that a cell lacks': [does('cell.includes(1);'), /cell has no includes/],
  'recursion past the limit': [
    does('down(999);', 'const down = (n) => n && down(n - 1);'),
    /:1: This function calls itself/,
  ],
  // Node's stack would hold this, and a Worker's would not.
  'a large function past its share': [does('large(900);', LARGE), /:1: This function calls itself/],
  'swallows the guard': [does('try { for (;;); } catch {}'), /:3: This loop never ends/],
  'unshifts for ever': [
    does('const all = [];\nfor (;;) all.unshift(1);'),
    /:4: This loop never ends/,
  ],
  'spreads for ever': [
    does('let all = [];\nfor (;;) all = [cell, ...all];'),
    /:4: This loop never ends/,
  ],
  'clones for ever': [
    does('for (;;) JSON.stringify(structuredClone(game));'),
    /:3: This loop never ends/,
  ],
  'asks for ever': [
    does("for (;;) ask(game, 'allowTurn', 'up', 'up'), freeCells(game);", HELPERS),
    /:3: This loop never ends/,
  ],
};
