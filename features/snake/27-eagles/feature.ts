import type { SnakeFeature } from '#snake';
import type { Cell, Game, Snake } from '#snake';
import { isCell, isOnBoard } from '../../../src/snake/cells.ts';

declare module '../../../src/snake/state.ts' {
  interface Memory {
    /** The game time at which the next eagle is due. */
    nextEagleAt: number;
  }
}

declare module '../../../src/snake/hooks.ts' {
  interface Hooks {
    /** The cell that an eagle flies towards when it hunts this snake. */
    eagleTarget(game: Game, snake: Snake): Cell;
  }
}

export const feature: SnakeFeature = {
  flag: 'eagles',
  title: 'Eagles',
  rule: 'Every 15 seconds an eagle hunts the snake for 8 seconds.',
  hooks: ['beforeTick', 'checkCrash', 'onSnakeStart'],
  preset: ['initial-mode', 'grow-on-eat', 'self-kill'],
  points: 3,
  minutes: 35,
  memory: { nextEagleAt: 15000 },
  offers: {
    eagleTarget: {
      kind: 'decision',
      returns: {
        wanted: 'a cell on the board',
        holds: (cell, game: Game) => isCell(cell) && isOnBoard(game, cell),
      },
      fallback: (_game: Game, snake: Snake) => snake.body[0],
    },
  },
  items: {
    eagle: {
      symbol: 'E',
      nature: 'flier',
      lifeMs: 8000,
      look: [{ path: 'M15 15h70v70h-70z', fill: 'saddlebrown' }],
    },
  },
};
