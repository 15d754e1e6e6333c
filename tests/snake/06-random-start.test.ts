import {
  alone,
  anyBoard,
  DIRECTIONS,
  expectThat,
  forMany,
  gamesWith,
  isOnBoard,
  itemAt,
  showCell,
  step,
} from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('random-start');

/** Asks startPlace many times, and gives the heads and directions that it chose. */
function manyStarts(game, times, check = () => {}) {
  return Array.from({ length: times }, () => {
    check(game.startAsAsked());
    return { head: game.head, direction: game.snake.direction };
  });
}

function expectFree(
  game,
  counts,
  what,
  tip = 'Does hasRoom check that cell, and does startPlace ask it?',
) {
  const { direction } = game.snake;
  for (const count of counts) {
    const cell = step(game.head, direction, count);
    const trouble = isOnBoard(game.state, cell) ? 'is not free' : 'is off the board';
    game.expectThat(
      isOnBoard(game.state, cell) && !itemAt(game.state, cell),
      `${what} should be free. Your head is at ${showCell(game.head)}, facing '${direction}', and ${showCell(cell)} ${trouble}. ${tip}`,
    );
  }
}

const expectBodyFits = (game) => expectFree(game, [0, -1, -2], "The snake's own 3 cells");
const expectRoomAhead = (game) => expectFree(game, [1, 2, 3], 'The 3 cells ahead');

test(
  'the snake starts in a random place',
  alone(
    'startPlace',
    () => {
      const heads = manyStarts(start({ width: 12, height: 10 }), 30).map(({ head }) => head);
      for (const name of ['x', 'y']) {
        expectThat(
          new Set(heads.map((head) => head[name])).size > 2,
          `The head should start in many places, but its ${name} hardly changes. Does hasRoom ever return true, and does startPlace then return?`,
        );
      }
    },
    { standIns: { hasRoom: () => true } },
  ),
);

test('the snake can start in each of the four directions', () => {
  const starts = manyStarts(start({ width: 10, height: 10 }), 60);
  for (const way of DIRECTIONS) {
    expectThat(
      starts.some(({ direction }) => direction === way),
      `In 60 games, your snake never started heading '${way}'.`,
    );
  }
});

test('the whole snake starts on the board', () => {
  manyStarts(start({ width: 10, height: 8 }), 50, expectBodyFits);
});

test('there are 3 free cells ahead', () => {
  manyStarts(start({ width: 8, height: 10 }), 50, expectRoomAhead);
});

test('the snake keeps clear of walls', () => {
  const game = start(`
    . . . . . . . .
    . . # . . . . .
    . . . . . . . .
    . . . . . # . .
    . . . # . . . .
    . . . . . . . .
    . . . . . . . .
    o o @ . . . . .`);
  manyStarts(game, 60, () => {
    expectBodyFits(game);
    expectRoomAhead(game);
  });
});

test(
  'a row of just 6 free cells is room enough',
  alone(
    'hasRoom',
    () => {
      const game = start(`
    # # # # # #
    o o @ . . .`);
      const tip = 'hasRoom should check exactly 6 cells: the counts from -2 to 3.';
      manyStarts(game, 5, () => expectFree(game, [0, -1, -2, 1, 2, 3], 'All 6 cells', tip));
    },
    {
      through: 'startPlace',
      directly(hasRoom) {
        const game = start({
          width: 8,
          height: 8,
          snake: { body: [{ x: 0, y: 0 }] },
          items: [{ kind: 'wall', at: { x: 5, y: 6 } }],
        });
        for (const [x, y, fits] of [
          [1, 3, false],
          [2, 3, true],
          [4, 3, true],
          [5, 3, false],
          [3, 6, false],
        ] as const) {
          const what = `For a head at ${showCell({ x, y })} facing 'right', hasRoom`;
          game.expectValue(
            what,
            hasRoom(game.draft(), { x, y }, 'right'),
            fits,
            'Check the counts from -2 to 3.',
          );
        }
      },
    },
  ),
);

test('on any board, the snake starts anywhere that it fits', () => {
  forMany((any) => {
    const { width, height } = anyBoard(any);
    const wall = { x: any.number(1, width - 1), y: any.number(1, height - 1) };
    const game = start({
      width,
      height,
      snake: { body: [{ x: 0, y: 0 }] },
      items: [{ kind: 'wall', at: wall }],
    });
    const heads = manyStarts(game, 24, () => {
      expectBodyFits(game);
      expectRoomAhead(game);
    }).map(({ head }) => head);
    game.expectThat(
      heads.some(({ x }) => x >= width / 2) && heads.some(({ y }) => y >= height / 2),
      `On a board of ${width} by ${height}, 24 starts all kept to one half. Use randomFreeCell.`,
    );
  }, 4);
});
