import { plural } from '../../base/text.ts';
import { isOnBoard, sameCell, showCell } from '../cells.ts';
import { headingOf } from '../play/playback.ts';
import type { Cell, Game } from '../state.ts';
import { boardSymbols, SNAKE_SYMBOLS } from '../text-board.ts';
import { bodiesIn, type Drawing } from './read-board.ts';

/** The drawing's rows, with a numbered body written the way that boards are printed. */
export function plainRows(drawing: Drawing): string[][] {
  return drawing.rows.map((row) =>
    row.map((it) => (/^\d+$/.test(it) ? SNAKE_SYMBOLS[0].body : it)),
  );
}

export function withoutKinds(game: Game, kinds: string[]): Game {
  return { ...game, items: game.items.filter((item) => !kinds.includes(item.kind)) };
}

/** Where everything is. Games with the same layout need not be drawn to be compared. */
export function layoutOf({ snakes, items }: Game): string {
  return JSON.stringify([snakes.map(({ body }) => body), items.map(({ kind, at }) => [kind, at])]);
}

function nameOf(symbol: string, { kinds }: Drawing): string {
  const kind = [...kinds].find(([, it]) => it.symbol === symbol)?.[0];
  if (kind) return `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;
  return symbol === '.' ? 'nothing' : 'part of a snake';
}

/** One sentence on the most telling difference, or `undefined` if the board is as drawn. */
function boardDifference(drawing: Drawing, game: Game): string | undefined {
  const expected = plainRows(drawing);
  const actual = boardSymbols(game, drawing.kinds);
  if (drawing.width !== game.width || drawing.height !== game.height) {
    return `The board should be ${drawing.width} by ${drawing.height}. Yours is ${game.width} by ${game.height}.`;
  }
  const wrong = expected.flatMap((row, y) =>
    row.flatMap((symbol, x) => (symbol === actual[y][x] ? [] : [{ x, y }])),
  );
  if (wrong.length === 0) return undefined;

  for (const [index, { head, body }] of SNAKE_SYMBOLS.entries()) {
    const [wanted] = drawing.cellsOf(head);
    const snake = game.snakes[index];
    if (!wanted || !snake) continue;
    const whose = game.snakes.length > 1 ? `Player ${index + 1}'s` : 'The';
    const [yours] = snake.body;
    if (!sameCell(wanted, yours)) {
      const off = isOnBoard(game, yours) ? '' : ', off the board';
      return `${whose} head should be at ${showCell(wanted)}. Yours is at ${showCell(yours)}${off}.`;
    }
    const covered = (rows: string[][]): number =>
      rows.flat().filter((it) => it === body).length + 1;
    if (covered(expected) !== covered(actual)) {
      return `${whose} snake should cover ${plural(covered(expected), 'cell')}. Yours covers ${covered(actual)}.`;
    }
  }
  const [{ x, y }] = wrong;
  return `There should be ${nameOf(expected[y][x], drawing)} at ${showCell({ x, y })}. Yours has ${nameOf(actual[y][x], drawing)} there.`;
}

/** How a game differs from a drawing, with the game as it is best shown. */
export function mistakeIn(
  game: Game,
  drawing: Drawing,
): { message: string; shown: Game } | undefined {
  const plain = boardDifference(drawing, game);
  if (!plain) return undefined;
  // A dead snake is put back where it was, which would hide the move that went wrong.
  const snakes = game.snakes.map((snake) =>
    snake.crash && !isOnBoard(game, snake.crash.at)
      ? { ...snake, body: [snake.crash.at, ...snake.body.slice(0, -1)] }
      : snake,
  );
  const shown = { ...game, snakes };
  const died = snakes.find((snake) => snake.crash && isOnBoard(game, snake.body[0]))?.crash;
  const difference = boardDifference(drawing, shown) ?? plain;
  return { message: died ? `${difference} It died: "${died.reason}"` : difference, shown };
}

/** The drawing as a state that the page can paint. */
export function gameAsDrawn(drawing: Drawing, like: Game): Game {
  let bodies: Cell[][];
  try {
    bodies = bodiesIn(drawing);
  } catch {
    // An expected board may show a snake in two parts. To paint it, any order of cells will do.
    bodies = SNAKE_SYMBOLS.map(({ head, body }) => [
      ...drawing.cellsOf(head),
      ...plainRows(drawing).flatMap((row, y) =>
        row.flatMap((it, x) => (it === body ? [{ x, y }] : [])),
      ),
    ]).filter((body) => body.length > 0);
  }
  return {
    ...like,
    width: drawing.width,
    height: drawing.height,
    items: drawing.items.map((item) => ({ ...item, bornAt: 0 })),
    snakes: bodies.map((body, index) => {
      const snake = like.snakes[index] ?? like.snakes[0];
      const direction = body.length > 1 && index > 0 ? headingOf(body) : snake.direction;
      return { ...snake, player: index + 1, body, direction, alive: true, crash: undefined };
    }),
  };
}
