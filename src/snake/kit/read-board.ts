import { Memo } from '../../kit/memo.ts';
import { demand } from '../../rules/fault.ts';
import { distance, sameCell } from '../cells.ts';
import type { Rules } from '../context.ts';
import type { Cell } from '../state.ts';
import { SNAKE_SYMBOLS } from '../text-board.ts';

/** A board as a test draws it. docs/hooks.md has the symbols. */
export interface Drawing {
  width: number;
  height: number;
  rows: string[][];
  /** The kinds of item that its symbols were read as. */
  kinds: Rules['kinds'];
  items: { kind: string; at: Cell }[];
  cellsOf(symbol: string): Cell[];
}

const drawings = new Memo<Drawing>();

/** Every test of every file that reads this text shares the drawing, so its cells are frozen. */
export function readBoard(text: string, kinds: Rules['kinds']): Drawing {
  demand(typeof text === 'string', 'expectBoard', 'a drawing in backticks', text);
  return drawings.get(kinds, text, () => parseBoard(text, kinds));
}

export function parseBoard(text: string, kinds: Rules['kinds']): Drawing {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().replaceAll('\t', ' ').split(' ').filter(Boolean));
  if (rows.some((row) => row.length !== rows[0].length)) {
    throw new Error(`The rows of this board differ in length:\n${text}`);
  }
  const symbols = [
    '.',
    ...SNAKE_SYMBOLS.flatMap(({ head, body }) => [head, body]),
    ...[...kinds.values()].map((kind) => kind.symbol),
  ];
  const cells = new Map<string, Cell[]>();
  rows.forEach((row, y) =>
    row.forEach((symbol, x) =>
      (cells.get(symbol) ?? cells.set(symbol, []).get(symbol))?.push(Object.freeze({ x, y })),
    ),
  );
  const unknown = [...cells.keys()].find((it) => !symbols.includes(it) && !/^\d+$/.test(it));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not a symbol. Use ${symbols.join(' ')}, with spaces between.`);
  }
  const cellsOf = (symbol: string): Cell[] => [...(cells.get(symbol) ?? [])];
  const items = [...kinds].flatMap(([kind, { symbol }]) =>
    cellsOf(symbol).map((at) => ({ kind, at })),
  );
  return { width: rows[0].length, height: rows.length, rows, kinds, items, cellsOf };
}

/** Every way to string the cells into a chain that starts beside `from`. */
function chains(from: Cell, cells: Cell[]): Cell[][] {
  if (cells.length === 0) return [[]];
  return cells
    .filter((cell) => distance(cell, from) === 1)
    .flatMap((next) => {
      const rest = cells.filter((cell) => cell !== next);
      return chains(next, rest).map((chain) => [next, ...chain]);
    });
}

const knownBodies = new WeakMap<Drawing, Cell[][]>();

/** Each snake's body, head first. Player 1's may start with cells numbered 1, 2, 3 and so on. */
export function bodiesIn(drawing: Drawing): Cell[][] {
  const bodies = knownBodies.get(drawing) ?? findBodies(drawing);
  knownBodies.set(drawing, bodies);
  return bodies.map((body) => body.slice());
}

function findBodies(drawing: Drawing): Cell[][] {
  const bodies = SNAKE_SYMBOLS.flatMap(({ head, body }, index) => {
    const known = drawing.cellsOf(head);
    if (known.length === 0) return [];
    while (index === 0 && drawing.cellsOf(String(known.length)).length > 0) {
      known.push(drawing.cellsOf(String(known.length))[0]);
    }
    const ways = chains(known[known.length - 1], drawing.cellsOf(body));
    if (ways.length !== 1) {
      throw new Error(`The body of ${head} can be read in ${ways.length} ways. Number its cells.`);
    }
    return [[...known, ...ways[0]]];
  });
  const isSegment = (symbol: string): boolean =>
    /^\d+$/.test(symbol) || SNAKE_SYMBOLS.some(({ head, body }) => [head, body].includes(symbol));
  const isInBody = (cell: Cell): boolean => bodies.flat().some((part) => sameCell(part, cell));
  const stray = [...new Set(drawing.rows.flat())].find(
    (it) => isSegment(it) && !drawing.cellsOf(it).every(isInBody),
  );
  if (stray)
    throw new Error(`"${stray}" is not part of a snake: it does not follow on from a head.`);
  return bodies;
}
