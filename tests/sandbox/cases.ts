// Files that once got the wrong verdict, or different ones in different places.
// `says` is part of the first failure. Without it, the file passes.
import { pastEdge, WRAPS } from '../support/step7.ts';

const holds = (condition, before = '') =>
  `${before}\n${pastEdge(`if (!(${condition})) return cell;\n${WRAPS}`)}`;
const does = (code, before = '') => `${before}\n${pastEdge(`${code}\n${WRAPS}`)}`;
const HELPERS = "import { ask, DIRECTIONS, freeCells, sameCell, todo } from '#snake';";

const VARIABLES = Array.from({ length: 50 }, (_, at) => `v${at} = n`);
const LARGE = `function large(n) { const ${VARIABLES.join()}; return n && large(n - 1); }`;

/** Visits every cell of a board of 40 by 40. `isSeen` looks for `next` in the list `seen`. */
const search = (isSeen) =>
  holds(
    'seen.length === 1600',
    `${HELPERS}
    const same = (a, b) => a.x === b.x && a.y === b.y;
    const seen = [{ x: 0, y: 0 }];
    function isSeen(next) { ${isSeen} }
    for (const { x, y } of seen)
      for (const next of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }])
        if (!isSeen(next) && Math.min(next.x, next.y) >= 0 && Math.max(next.x, next.y) < 40) seen.push(next);`,
  );

/** Code that counts each time that it runs. Only the lines that use it may make it run. */
const COUNTING = `let runs = 0;
  const counted = (value) => (runs++, value);
  const o = { get s() { return counted(1); }, set s(it) {}, get f() { return counted(() => {}); }, get u() { return counted(); } };
  const traps = Object.getOwnPropertyNames(Reflect).map((name) => [name, (...args) => counted(Reflect[name](...args))]);
  const [list, fields] = [[1], { n: 1 }].map((it) => new Proxy(it, Object.fromEntries(traps)));
  class Mine extends Error { toString() { return counted('mine'); } }`;

/** Each with the number of times that it makes the counting code run, in plain JavaScript. */
export const WATCHED = [
  ['o.s += 2;', 1],
  ['o.s++;', 1],
  ['o.f();', 1],
  ['o.u; o.missing; o.extra = 1; o["none"];', 1],
  ['const copy = o; copy === { ...cell }; [o].includes(cell); o === 1;', 0],
  ['console.log(o, list, fields, new Mine());', 0],
  ['try { o(); } catch {} try { for (const it of o); } catch {} try { o.none(); } catch {}', 0],
  ['fields.n += 1;', 4],
  ['fields.missing; list[5];', 2],
  ['for (const it of list);', 4],
  ['list.indexOf(1);', 4],
].map(([code, count]) => [
  code,
  does(`runs = 0;\n${code}\nif (runs !== ${count}) throw new Error('It ran ' + runs);`, COUNTING),
]);

export const PASSING = {
  ...Object.fromEntries(WATCHED.map(([code, text]) => [`nothing extra run by ${code}`, text])),
  'a search with some': search('return seen.some((it) => sameCell(it, next));'),
  'a search through its own function': search('return !!seen.find((it) => same(it, next));'),
  'a search with for … of': search(
    'let found = false; for (const it of seen) if (same(it, next)) found = true; return found;',
  ),
  'a search by index': search(
    'for (let i = 0; i < seen.length; i += 1) if (same(seen[i], next)) return true; return false;',
  ),
  'small parts of a long text or list': does(
    '',
    `const text = 'ab'.repeat(10_000), list = [...text];
    for (let i = 0, rest = text; i < 20_000; i++) {
      text.slice(i, i + 1), list.slice(i, i + 1), text.indexOf('a', i);
      rest = rest.slice(1);
    }`,
  ),
  'a comparison that never answers below 0': holds(
    "[1, 3, 2].sort((a, b) => (a < b ? 1 : 0)).join() + [1, 3, 2].toSorted((a, b) => a < b).join() === '1,3,21,3,2'",
  ),
  'a random comparison': does(
    'console.log([9, 200].map((size) => [...Array(size).keys()].sort(() => Math.random() - 0.5).join()));',
  ),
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
  'a bad regex': [does('/(/;'), /:3: Typing mistake/],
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
    /:1: .*too deep.*use a loop instead: for/,
  ],
  // Node's stack would hold this, and a Worker's would not.
  'a large function past its share': [
    does('large(900);', LARGE),
    /:1: .*too deep.*use a loop instead: for/,
  ],
  'counts to 3,000 by recursion': [
    does('down(3000);', 'const down = (n) => n && down(n - 1);'),
    /:1: .*too deep.*use a loop instead: for/,
  ],
  'searches for ever': [
    does('while (true)\nfor (const it of game.snakes[0].body) sameCell(it, cell);', HELPERS),
    /:3: This loop ran too long/,
  ],
  'stores in a list too often, in a loop that would end': [
    does('const all = [];\nfor (let i = 0; i < 4e6; i++) all.splice(0, 1, i);'),
    /:4: This loop ran too long/,
  ],
  'copies a long list for ever': [
    does('const all = Array(9000).fill(1);\nfor (;;) all.slice(1);'),
    /:4: This loop ran too long/,
  ],
  'swallows the guard': [does('try { for (;;); } catch {}'), /:3: This loop ran too long/],
  'unshifts for ever': [
    does('const all = [];\nfor (;;) all.unshift(1);'),
    /:4: This loop ran too long/,
  ],
  'spreads for ever': [
    does('let all = [];\nfor (;;) all = [cell, ...all];'),
    /:4: This loop ran too long/,
  ],
  'clones for ever': [
    does('for (;;) JSON.stringify(structuredClone(game));'),
    /:3: This loop ran too long/,
  ],
  'asks for ever': [
    does("for (;;) ask(game, 'allowTurn', 'up', 'up'), freeCells(game);", HELPERS),
    /:3: This loop ran too long/,
  ],
};
