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
      size: 2.2,
      look: [
        // Seen from above: wings, then tail, body, beak and head.
        {
          path: 'M50 38C38 26 18 26 2 42l9 1-6 8 10-2-3 9 10-5v8l9-6 3 6 16-5 16 5 3-6 9 6v-8l10 5-3-9 10 2-6-8 9-1C82 26 62 26 50 38z',
          fill: '#5b3416',
          stroke: '#331b08',
          width: 2,
          motion: 'flap',
        },
        {
          path: 'M50 40C38 30 24 31 14 39q18 10 36 9 18 1 36-9C76 31 62 30 50 40z',
          fill: '#8c5626',
          motion: 'flap',
        },
        {
          path: 'M46 62l-8 19 8-2 4 5 4-5 8 2-8-19z',
          fill: '#ffffff',
          stroke: '#331b08',
          width: 2,
        },
        {
          path: 'M50 30c13 6 11 28 0 40-11-12-13-34 0-40z',
          fill: '#74431b',
          stroke: '#331b08',
          width: 2,
        },
        { path: 'M45 23l5-12 5 12z', fill: '#ffb81a', stroke: '#8a5200', width: 2 },
        {
          path: 'M50 19c8 1 9 11 8 19l-4-2-4 4-4-4-4 2c-1-8 0-18 8-19z',
          fill: '#ffffff',
          stroke: '#331b08',
          width: 2,
        },
        { path: 'M46 27v1m8-1v1', stroke: '#1a0d02', width: 3 },
      ],
    },
  },
};
