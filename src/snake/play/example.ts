// An example that a student has drawn, and the test that says the same.
import type { Catalogue } from '../../course/catalogue.ts';
import { distance, sameCell } from '../cells.ts';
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
