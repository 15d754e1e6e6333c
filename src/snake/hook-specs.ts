import { aDuration, trueOrFalse, type HookSpec } from '../rules/hooks.ts';
import { randomInt } from '../rules/random.ts';
import { freeCells, isFree, randomFreeCell } from './board.ts';
import { isCell, isDirection, isOnBoard, sameCell } from './cells.ts';
import { pageHookSpecs } from './page-hook-specs.ts';
import type { Cell, Direction, Game, Snake, Start } from './state.ts';

const reaction: HookSpec = { kind: 'reaction' };

function randomRow(game: Game): Start {
  const head = { x: Math.floor(game.width / 4), y: randomInt(game, 0, game.height - 1) };
  return { head, direction: 'right' };
}

function fixedAppleCell(game: Game): Cell | undefined {
  const cell = { x: Math.floor(game.width * 0.75), y: Math.floor(game.height / 4) };
  return isFree(game, cell) ? cell : randomFreeCell(game);
}

export const hookSpecs: Record<string, HookSpec> = {
  ...pageHookSpecs,
  playerCount: {
    kind: 'decision',
    returns: { wanted: '1 or 2', holds: (count) => count === 1 || count === 2 },
    fallback: () => 1,
  },
  onGameStart: reaction,
  buildLevel: reaction,
  startPlace: {
    kind: 'decision',
    returns: {
      wanted:
        "a head on the board, in whole numbers, and a direction: { head: { x: 3, y: 4 }, direction: 'up' }",
      holds(result, game: Game) {
        const start = result as Start | undefined;
        return isCell(start?.head) && isOnBoard(game, start.head) && isDirection(start.direction);
      },
    },
    fallback: randomRow,
  },
  onSnakeStart: reaction,
  onLevelStart: reaction,
  queueTurn: {
    kind: 'decision',
    returns: {
      wanted: "a list of directions, such as ['up', 'left']",
      holds: (turns) => Array.isArray(turns) && Array.from(turns).every(isDirection),
    },
    fallback: (_turns: Direction[], wanted: Direction) => [wanted],
  },
  allowTurn: { kind: 'decision', returns: trueOrFalse, fallback: () => true },
  onKey: reaction,
  tickLength: { kind: 'filter', returns: aDuration },
  beforeTick: reaction,
  movesThisTick: { kind: 'decision', returns: trueOrFalse, fallback: () => true },
  pastEdge: {
    kind: 'decision',
    returns: {
      wanted: (_result, _cell: Cell, { width, height }: Game) =>
        `a cell on the board, written as { x: …, y: … }. This board is ${width} wide and ${height} high, so its last x is ${width - 1} and its last y is ${height - 1}`,
      // The cell that was passed in is allowed: it means that this edge still kills.
      holds: (result, cell: Cell, game: Game) =>
        isCell(result) && (isOnBoard(game, result) || sameCell(result, cell)),
    },
    fallback: (cell: Cell) => cell,
  },
  redirect: {
    kind: 'filter',
    returns: { wanted: 'a cell, such as { x: 0, y: 3 }', holds: isCell },
  },
  checkCrash: reaction,
  onDeath: reaction,
  afterMove: reaction,
  onEnter: reaction,
  onAppleEaten: reaction,
  appleCell: {
    kind: 'decision',
    returns: {
      wanted: 'a free cell: one on the board with no snake and no item on it',
      holds: (result, game: Game) =>
        isCell(result) ? isFree(game, result) : !result && freeCells(game).length === 0,
    },
    fallback: fixedAppleCell,
  },
  afterTick: reaction,
  winner: {
    kind: 'decision',
    returns: {
      wanted: 'one of game.snakes, or undefined for a draw',
      holds: (snake, game: Game) => snake === undefined || game.snakes.includes(snake as Snake),
    },
    fallback: () => undefined,
  },
};
