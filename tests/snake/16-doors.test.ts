import { alone, anyGame, forMany, gamesWith, showCell } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('doors');

/** The snake is far from the door of every level, and stays so for one move. */
const FAR_AWAY = `
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  o o @ . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .`;

const DOOR_AHEAD = `
  . . . # . . . . . .
  o o @ D . . . . . .
  . . . # . . . . . .`;

function expectDoors(game, when, count, tip) {
  return game.expectValue(`${when}, the number of doors`, game.items('door').length, count, tip);
}

/** The door of level 0 is due. One move later the snake is still too near, and then it is not. */
function expectWait(board, tip) {
  const game = start(board, { apples: 15 });
  expectDoors(game.tick(), 'With a snake 3 cells away', 0, tip);
  expectDoors(game.tick(), 'With the snake 4 cells away', 1, 'Only 3 cells or fewer is near.');
}

test(
  'after 15 apples, a door opens: a gap between posts',
  alone(
    'afterTick',
    () => {
      const game = start(
        `
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    o o @ . . . . . .`,
        { apples: 15, snake: { score: 15 } },
      );
      const tip =
        'No snake is near, and game.applesInLevel is 15. itemsOf always gives a list: check its .length.';
      expectDoors(game.tick(), 'After 15 apples', 1, tip).expectBoard(`
    . . . . . . . . .
    . . # # D # # . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . o o @ . . . . .`);
    },
    { standIns: { isSnakeNear: () => false } },
  ),
);

test.each([
  [0, 15],
  [1, 27],
  [2, 39],
])('level %i takes %i apples', (level, needed) => {
  for (const apples of [needed - 1, needed, needed + 1]) {
    const game = start(FAR_AWAY, { level, apples, snake: { score: apples } }).tick();
    const tip = `This level's door is due once game.applesInLevel is ${needed} or more.`;
    expectDoors(game, `After ${apples} apples`, apples < needed ? 0 : 1, tip);
  }
});

test('level 3 has no door', () => {
  expectDoors(start(FAR_AWAY, { level: 3, apples: 100 }).tick(), 'On level 3', 0);
});

test('points from a booster do not open the door', () => {
  const game = start(FAR_AWAY, { flags: ['booster-apple'], apples: 14, snake: { score: 14 } });
  game.put('booster').tick();
  expectDoors(game, 'With 14 apples and 17 points', 0, 'Doors count apples, not points.');
});

test('no second door opens while there is one', () => {
  const game = start(FAR_AWAY, { apples: 15 }).put('door', { x: 9, y: 9 }).tick();
  expectDoors(game, 'With a door already on the board', 1, "Look at itemsOf(game, 'door') first.");
});

test('the door waits while a tail is near the gap', () => {
  expectWait(
    `
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . o . . . .
    . . . . o . . . .
    . . . . @ . . . .
    . . . . . . . . .
    . . . . . . . . .`,
    'The gap would be at (4, 1). Every segment counts, and a distance of 3 is still near.',
  );
});

test('the door waits while a head is near a post', () => {
  const game = start(
    `
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . @ . . . . . . . . . . .
    . o . . . . . . . . . . .
    . o . . . . . . . . . . .`,
    { apples: 15 },
  );
  const tip = 'A post would be at (4, 1). Check the posts as well as the gap.';
  expectDoors(game.tick(), 'With a snake 3 cells away', 0, tip);
});

test(
  'the door waits for the second snake too',
  alone(
    'isSnakeNear',
    () => {
      expectWait(
        `
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . x . . . .
    . . . . x . . . .
    . . . . & . . . .
    . . . . . . . . .
    . . . . . . . . .
    o o @ . . . . . .`,
        'The gap would be at (4, 1). Check every snake in game.snakes.',
      );
    },
    {
      through: 'afterTick',
      directly(isSnakeNear) {
        const game = start(`
    @ o o . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    & x x . . . .`);
        for (const [x, y, isNear] of [
          [5, 0, true],
          [6, 0, false],
          [4, 4, true],
          [4, 2, false],
        ] as const) {
          const tip = 'Every segment of every snake counts, and a distance of 3 is still near.';
          game.expectValue(
            `For ${showCell({ x, y })}, isSnakeNear`,
            isSnakeNear(game.draft(), { x, y }),
            isNear,
            tip,
          );
        }
      },
    },
  ),
);

test(
  'the gap leads to the next level',
  alone('onEnter', () => {
    const game = start(DOOR_AHEAD, { snake: { score: 17 } }).tick();
    const tip = 'Call nextLevel(game), which also moves the snake and builds the new level.';
    game.expectValue('game.level', game.state.level, 1, tip);
    game.expectThat(game.state.waiting, `The new level has not been set up. ${tip}`);
    game.expectValue('The score', game.snake.score, 17);
    game.expectValue('The length of the snake', game.snake.body.length, 3);
  }),
);

test('an apple is not a door', () => {
  const game = start(DOOR_AHEAD.replace('D', 'A')).tick();
  game.expectValue('game.level', game.state.level, 0, "Check that item.kind is 'door' first.");
});

test('apples from earlier levels do not count', () => {
  const game = start({ apples: 30 }).put('door').tick(2);
  const tip = 'Count with game.applesInLevel, which starts again at 0.';
  expectDoors(game, 'At the start of level 1', 0, tip);
});

test('in any game, the door opens once it is due and no snake is near', () => {
  forMany((any) => {
    const applesEaten = any.oneOf([15, 27, 39, 39, 120]) - any.oneOf([0, 0, 1]);
    const { options } = anyGame(any, {
      smallest: 8,
      snake: { applesEaten },
      other: { applesEaten: 0 },
    });
    const game = start(options).tick();
    const count = game.solution.items.filter(({ kind }) => kind === 'door').length;
    expectDoors(
      game,
      `After ${applesEaten} apples on level ${options.level}`,
      count,
    ).expectAsSolution();
  }, 24);
});

test(
  'in any game, the gap leads to the next level',
  alone('onEnter', () => {
    forMany((any) => {
      const { options, ahead } = anyGame(any, { smallest: 8, longestSnake: 30 });
      const level = any.number(0, 2);
      const game = start({ ...options, level, items: [{ kind: 'door', at: ahead }] }).tick();
      game.expectValue('game.level', game.state.level, level + 1);
    }, 4);
  }),
);
