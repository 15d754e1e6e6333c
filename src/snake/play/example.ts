// An example that a student has drawn, and the test that says the same.
import type { Catalogue } from '../../course/catalogue.ts';
import { distance, sameCell, step } from '../cells.ts';
import type { Cell, Direction, Game } from '../state.ts';
import { boardSymbols } from '../text-board.ts';
import { headingOf } from './playback.ts';
import { snakeKinds } from './rules.ts';

export const SIZE = { width: 6, height: 5 };

export interface Sketch {
  /** Head first. */
  body: Cell[];
  items: { kind: string; at: Cell }[];
}

export interface Example {
  name: string;
  before: Sketch;
  key?: Direction;
  ticks: number;
  /** Without this, the snake should have died. */
  after?: Sketch;
  score?: number;
  /** The kinds of item that this game can hold. */
  kinds: string[];
}

/** A click on a part of the snake cuts it there. Elsewhere it adds a part, which must join on if `isWhole`. */
export function withSnakeAt({ body, items }: Sketch, cell: Cell, isWhole: boolean): Sketch {
  const part = body.findIndex((it) => sameCell(it, cell));
  if (part >= 0) return { body: body.slice(0, part), items };
  const isAdrift = isWhole && body.length > 0 && distance(body[body.length - 1], cell) > 1;
  return {
    body: isAdrift ? [cell] : [...body, cell],
    items: items.filter(({ at }) => !sameCell(at, cell)),
  };
}

/** A click on an item of the same kind takes it away. */
export function withItemAt({ body, items }: Sketch, cell: Cell, kind: string): Sketch {
  const others = items.filter(({ at }) => !sameCell(at, cell));
  const isOff =
    items.some((it) => it.kind === kind && sameCell(it.at, cell)) ||
    body.some((it) => sameCell(it, cell));
  return { body, items: isOff ? others : [...others, { kind, at: cell }] };
}

/** All that a student has drawn and chosen so far. */
export interface Drawing {
  before: Sketch;
  key?: Direction;
  ticks: number;
  dies: boolean;
  /** The snake on the second board. */
  bodyAfter: Cell[];
  /** The cells of the second board where the student has put an item or, with no kind, taken one. */
  itemsChanged: { kind?: string; at: Cell }[];
}

export const BLANK_DRAWING: Drawing = {
  before: { body: [], items: [] },
  ticks: 1,
  dies: false,
  bodyAfter: [],
  itemsChanged: [],
};

/** The apples that the head runs over, as far as the edge or an item that might stop it. */
function applesEaten({ before: { body, items }, key, ticks }: Drawing): Sketch['items'] {
  if (body.length < 2) return [];
  const eaten: Sketch['items'] = [];
  let head = body[0];
  for (let move = 0; move < Math.min(ticks, SIZE.width); move++) {
    head = step(head, key ?? headingOf(body));
    const item = items.find(({ at }) => sameCell(at, head));
    if (sameCell(head, body[1]) || (item && item.kind !== 'apple')) break;
    if (item) eaten.push(item);
  }
  return eaten;
}

/** The second board has the first one's items, less what the snake ate and what the student changed. */
export function boardAfter(drawing: Drawing): Sketch {
  const { before, bodyAfter: body, itemsChanged } = drawing;
  const eaten = applesEaten(drawing);
  const left = before.items.filter(
    (item) => !eaten.includes(item) && !itemsChanged.some(({ at }) => sameCell(at, item.at)),
  );
  const added = itemsChanged.flatMap(({ kind, at }) => (kind ? [{ kind, at }] : []));
  const items = [...left, ...added].filter(({ at }) => !body.some((it) => sameCell(it, at)));
  return { body, items };
}

/** The drawing after a click on the second board, which places a `kind` of item or else the snake. */
export function withClickAfter(drawing: Drawing, cell: Cell, kind?: string): Drawing {
  const after = boardAfter(drawing);
  if (!kind) return { ...drawing, bodyAfter: withSnakeAt(after, cell, false).body };
  const item = withItemAt(after, cell, kind).items.find(({ at }) => sameCell(at, cell));
  const others = drawing.itemsChanged.filter(({ at }) => !sameCell(at, cell));
  return { ...drawing, itemsChanged: [...others, item ?? { at: cell }] };
}

/** Enough of a game to be drawn. */
export function gameOf({ body, items }: Sketch): Game {
  const snakes =
    body.length > 0 ? [{ player: 1, body, alive: true, direction: headingOf(body) }] : [];
  return { ...SIZE, level: 0, timeMs: 0, snakes, items } as Game;
}

function drawn(catalogue: Catalogue, sketch: Sketch, isNumbered = false): string {
  const rows = boardSymbols(gameOf(sketch), snakeKinds(catalogue));
  if (isNumbered) sketch.body.forEach(({ x, y }, at) => at > 0 && (rows[y][x] = String(at)));
  const lines = rows.map((row) => `    ${row.join(' ').replaceAll(/[`\\]/g, '\\$&')}\n`);
  return `\`\n${lines.join('')}  \``;
}

const quoted = (text: string): string => `'${text.replaceAll(/['\\]/g, '\\$&')}'`;

export function testOf(
  catalogue: Catalogue,
  { name, before, key, ticks, after, score, kinds }: Example,
): string {
  const isCoiled = before.body.some((cell, at) =>
    before.body.slice(at + 2).some((it) => distance(it, cell) === 1),
  );
  const count = ({ items }: Sketch, kind: string): number =>
    items.filter((it) => it.kind === kind).length;
  // What follows an apple appears on a random cell.
  const isEaten = after && count(after, 'apple') < count(before, 'apple');
  const unknown = kinds.filter(
    (kind) => isEaten && (kind === 'apple' || count(before, kind) + count(after, kind) === 0),
  );
  const ignoring = unknown.length > 0 ? `, { ignore: [${unknown.map(quoted).join(', ')}] }` : '';
  const lines = [
    `const game = start(${drawn(catalogue, before, isCoiled)});`,
    key && `game.press('${key}');`,
    `game.tick(${ticks === 1 ? '' : ticks});`,
    after && `game.expectBoard(${drawn(catalogue, after)}${ignoring});`,
    after ? 'game.expectAlive();' : 'game.expectDead();',
    score !== undefined && `game.expectValue('The score', game.snake.score, ${score});`,
  ];
  return `test(${quoted(name)}, () => {\n  ${lines.filter(Boolean).join('\n  ')}\n});`;
}
