// Right answers in many styles, written by a model. Each passes its step, and none may get a warning.
const one = (body) => `export function segmentColor(index, bodyColor) {\n${body}\n}`;
const two = (body, more = '') => `import { freeCells, pickRandom, removeItem } from '#snake';
export const appleCell = (game) => { const all = freeCells(game); return all.length ? pickRandom(game, all) : void 0; };
export function onEnter(game, snake, item) {\n${body}\n}\n${more}`;
const three = (body, more = '') =>
  `${more}\nexport function allowTurn(previous, wanted) {\n${body}\n}`;
const four = (body, more = '') => `${more}\nexport function startPlace(game) {\n${body}\n}`;
const five = (body, more = '') =>
  `${more}\nexport function onAppleEaten(game, snake) {\n${body}\n}`;
const seven = (body, more = '') => `${more}\nexport function pastEdge(cell, game) {\n${body}\n}`;
const eight = (body, more = '') =>
  `import { kill } from '#snake';\n${more}\nexport function checkCrash(game, snake) {\n${body}\n}`;
const eleven = (body) => `export function tickLength(ms, game) {\n${body}\n}`;

export const RIGHT_PROGRAMS = [
  [
    'step1',
    'Spanish names and words',
    one(
      `const parte = index ? 'cuerpo' : 'cabeza';\nif (parte === 'cabeza') return 'gold';\nelse return bodyColor;`,
    ),
  ],
  [
    'step1',
    'a switch that falls through',
    one(
      `let paint = bodyColor;\nswitch (index) {\n  case 0:\n    paint = 'tomato';\n  default:\n    break;\n}\nreturn paint;`,
    ),
  ],
  [
    'step1',
    'old code left in comments',
    one(
      `// return 'red';\n// if (index === 1) return 'pink';\nreturn ['orange'][index] ?? bodyColor;`,
    ),
  ],
  [
    'step1',
    'an if with only a comment, and an else',
    one(
      `if (index > 0) {\n  // The body stays as it is.\n} else {\n  bodyColor = 'hotpink';\n}\nreturn bodyColor;`,
    ),
  ],
  [
    'step1',
    'flags kept as text',
    one(`const isHead = String(index === 0);\nreturn isHead === 'true' ? 'purple' : bodyColor;`),
  ],
  [
    'step2',
    'a table of handlers',
    two(
      `MENU[item.kind]?.(game, snake, item);`,
      `const MENU = { apple(g, s, i) { s.score++, removeItem(g, i); } };`,
    ),
  ],
  [
    'step2',
    'short circuits',
    two(`item.kind === 'apple' && (removeItem(game, item), (snake.score += 1));`),
  ],
  [
    'step2',
    'words of its own',
    two(
      `const action = item.kind === 'apple' ? 'eats' : 'waits';\nif (action !== 'eats') return\nremoveItem(game, item)\nsnake.score -= -1`,
    ),
  ],
  [
    'step2',
    'a class with a filter of its own',
    two(
      `new Mouth(game).filter(item, (points) => { snake.score += points; });`,
      `class Mouth {\n  constructor(game) { this.game = game; }\n  filter(item, onBite) { if (item.kind === 'apple') { removeItem(this.game, item); onBite(1); } }\n}`,
    ),
  ],
  [
    'step3',
    'compass points',
    three(
      `const heading = COMPASS[previous];\nconst goal = COMPASS[wanted];\nif (heading === 'east' || heading === 'west') return goal === heading || goal === 'north' || goal === 'south';\nreturn goal === heading || goal === 'east' || goal === 'west';`,
      `const COMPASS = { up: 'north', down: 'south', left: 'west', right: 'east' };`,
    ),
  ],
  [
    'step3',
    'bits',
    three(
      `return (CODE[previous] ^ 2) !== CODE[wanted];`,
      `const CODE = { up: 0, right: 1, down: 2, left: 3 };`,
    ),
  ],
  [
    'step3',
    'in, on an object',
    three(
      'const pair = `${previous}-${wanted}`;\nreturn !(pair in BANNED);',
      `const BANNED = { 'up-down': 1, 'down-up': 1, 'left-right': 1, 'right-left': 1 };`,
    ),
  ],
  [
    'step3',
    'comparing two answers',
    three(
      `const flat = (way) => way === 'left' || way === 'right';\nreturn previous === wanted || flat(previous) === !flat(wanted);`,
    ),
  ],
  [
    'step3',
    'for … in over an object',
    three(
      `for (const way in BACK) {\n  if (way.startsWith(previous) && BACK[way] === wanted) return false;\n}\nreturn true;`,
      `const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };`,
    ),
  ],
  [
    'step3',
    'an enum',
    three(
      `return Math.abs(Turn[previous] - Turn[wanted]) !== 180;`,
      `enum Turn { up = 0, right = 90, down = 180, left = 270 }`,
    ),
  ],
  [
    'step4',
    'a constructor function',
    four(
      `const spot = new Spot(game.width >> 1, game.height >> 1);\nconsole.log(spot instanceof Spot, Spot.made);\nreturn { head: { x: spot.x, y: spot.y }, direction: 'right' };`,
      `function Spot(x, y) { this.x = x; this.y = y; }\nSpot.made = 0;\nSpot.prototype.describe = function () { return this.x + ',' + this.y; };`,
    ),
  ],
  [
    'step4',
    'no semicolons',
    four(
      `let x = game.width\nlet y = game.height\n;[x, y] = [x, y].map(n => ~~(n / 2))\nreturn { head: { x, y }, direction: 'right' }`,
    ),
  ],
  [
    'step4',
    'numbers in comments',
    four(
      `const x = Math.floor(game.width / 2) // 10\nconst y = Math.floor(game.height / 2) // 7\nreturn {head:{x,y},direction:"right"}`,
    ),
  ],
  [
    'step4',
    'a builder with dots at the ends of lines',
    four(
      `const x = game.width / 2 | 0, y = game.height / 2 | 0;\nreturn new Plan().\n  x(x).\n  y(y).\n  done();`,
      `class Plan {\n  head = { x: 0, y: 0 };\n  x(n) { this.head.x = n; return this; }\n  y(n) { this.head.y = n; return this; }\n  done() { return { head: this.head, direction: 'right' }; }\n}`,
    ),
  ],
  [
    'step4',
    'loops with empty bodies',
    four(
      `let x = 0, y = 0;\nfor (; 2 * x + 2 <= game.width; x++) {}\nwhile (++y * 2 <= game.height);\nreturn { head: { x, y: y - 1 }, direction: 'right' };`,
    ),
  ],
  [
    'step5',
    'a push of its own, whose result is used',
    five(
      `let chain = new Chain(snake.body);\nchain = chain.push({ ...snake.body.at(-1) });\nsnake.body = chain.links;`,
      `class Chain {\n  constructor(links) { this.links = links; }\n  push(link) { return new Chain([...this.links, link]); }\n}`,
    ),
  ],
  [
    'step5',
    'storing one past the end',
    five(`const { body } = snake;\nbody[body.length] = Object.assign({}, body[body.length - 1]);`),
  ],
  [
    'step5',
    'Allman braces and var',
    five(
      `var last;\nfor (var i = 0; i < snake.body.length; i++)\n{\n\tlast = snake.body[i];\n}\nvar size = snake.body.push({ x: last.x, y: last.y });\nconsole.log('size', size);`,
    ),
  ],
  [
    'step5',
    'a loop that takes only the first',
    five(
      `for (const end of [...snake.body].reverse()) {\n  snake.body.push({ ...end });\n  break;\n}`,
    ),
  ],
  [
    'step5',
    'a loop up to and including the length',
    five(
      `const longer = [];\nfor (let i = 0; i <= snake.body.length; i++) {\n  longer.push({ ...(snake.body[i] ?? snake.body[i - 1]) });\n}\nsnake.body = longer;`,
    ),
  ],
  [
    'step7',
    'a curried helper',
    seven(
      `const [across, down] = [game.width, game.height].map(ring);\nreturn { x: across(cell.x), y: down(cell.y) };`,
      `const ring = (size) => (n) => ((n % size) + size) % size;`,
    ),
  ],
  [
    'step7',
    'Chinese names',
    seven(
      `const 宽 = game.width, 高 = game.height;\nconst 绕 = (数, 界) => (数 + 界) % 界;\nreturn { x: 绕(cell.x, 宽), y: 绕(cell.y, 高) };`,
    ),
  ],
  [
    'step7',
    'all on one line',
    seven(
      `let {x,y}=cell;if(x<0)x=game.width-1;else if(x>=game.width)x=0;if(y<0)y=game.height-1;y%=game.height;return{x,y}`,
    ),
  ],
  [
    'step7',
    'a table of sides',
    seven(
      `const out = { ...cell };\nfor (const [axis, size] of [['x', 'width'], ['y', 'height']]) {\n  const side = out[axis] < 0 ? 'low' : out[axis] >= game[size] ? 'high' : 'fine';\n  if (side === 'fine') continue;\n  out[axis] = side === 'low' ? game[size] - 1 : 0;\n}\nreturn out;`,
    ),
  ],
  [
    'step7',
    'a class with getters and a private field',
    seven(
      `return { x: new Ring(game.width, cell.x).place, y: new Ring(game.height, cell.y).place };`,
      `class Ring {\n  #n;\n  constructor(private size: number, n: number) { this.#n = n; }\n  get place(): number { return (this.#n + this.size) % this.size; }\n}`,
    ),
  ],
  [
    'step7',
    'an inner name that hides an outer',
    seven(
      `const size = game.width;\nconst x = (cell.x + size) % size;\n{\n  const size = game.height;\n  return { x, y: (cell.y + size) % size };\n}`,
    ),
  ],
  [
    'step8',
    'forEach with an early return',
    eight(
      `snake.body.forEach((part, i, [head]) => {\n  if (i === 0) return;\n  if (part.x === head.x && part.y === head.y) kill(snake, 'Ouch');\n});`,
    ),
  ],
  [
    'step8',
    'a Set of keys',
    eight(
      "const [head, ...rest] = snake.body.map(({ x, y }) => `${x}:${y}`);\nif (new Set(rest).has(head)) kill(snake, 'You lose');",
    ),
  ],
  [
    'step8',
    'an assignment in a condition',
    eight(
      `const left = snake.body.slice(1);\nlet part;\nwhile ((part = left.pop()) !== undefined) {\n  let hit;\n  if ((hit = part.x === snake.body[0].x && part.y === snake.body[0].y)) kill(snake, 'Hit: ' + hit);\n}`,
    ),
  ],
  [
    'step8',
    'counting down in the condition',
    eight(
      `const b = snake.body;\nfor (let i = b.length; --i > 0; )\n  if (b[i].x == b[0].x && b[i].y == b[0].y)\n    return kill(snake, 'dead');`,
    ),
  ],
  [
    'step8',
    'a generator and a label',
    eight(
      `search: for (const part of tailOf(snake)) {\n  for (const axis of 'xy') if (part[axis] !== snake.body[0][axis]) continue search;\n  kill(snake, 'Knotted');\n  break;\n}`,
      `function* tailOf({ body }) { yield* body.slice(1); }`,
    ),
  ],
  [
    'step8',
    'recursion',
    eight(
      `function bites(at) {\n  if (at >= snake.body.length) return false;\n  return JSON.stringify([snake.body[at].x, snake.body[at].y]) === JSON.stringify([snake.body[0].x, snake.body[0].y]) || bites(at + 1);\n}\nif (bites(1) == true) { kill(snake, 'Bitten') };`,
    ),
  ],
  [
    'step11',
    'an assignment as an arrow’s body',
    eleven(
      `let best = 0;\ngame.snakes.forEach((s) => (best = Math.max(best, s.score)));\nreturn Math.max(60, ms - 4 * best);`,
    ),
  ],
  [
    'step11',
    'apply, and a negative number with no space',
    eleven(
      `let change;\nchange =-4 * Math.max.apply(null, game.snakes.map(function (s) { return s.score; }));\nreturn ms + change < 60 ? 60 : ms + change;`,
    ),
  ],
  [
    'step11',
    'a chain of calls, and a check for NaN',
    eleven(
      `const top = game.snakes\n  .map(({ score }) => score)\n  .sort((a, b) => b - a)\n  [0];\nif (top !== top) throw new Error('Not a number');\nreturn Math.max(ms - top * 4, 60);`,
    ),
  ],
].map(([step, style, text]) => ({ step, style, text }));
