import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'A loop in a loop',
  before: ['walls', 'doors'],
  buildsOn: ['each', 'not'],
  says:
    'The inner loop runs from start to end in each round of the outer loop. Here the outer ' +
    'loop picks `y`, from 0 to 2.\n\n' +
    'In place of `todo();`, write the inner loop. It counts `x` from 4 to 6, and adds a ' +
    "`'wall'` at `{ x: x, y: y }`.",
  code: `
import { addItem, todo } from '#snake';
import type { Game } from '#snake';

export function onLevelStart(game: Game): void {
  for (let y = 0; y <= 2; y++) {
    ___
  }
}`,
  write: {
    begins: 'todo();',
    right: [
      `for (let x = 4; x <= 6; x++) {
      addItem(game, 'wall', { x: x, y: y });
    }`,
    ],
    wrong: [
      "addItem(game, 'wall', { x: 4, y: y });",
      `for (let x = 4; x < 6; x++) {
      addItem(game, 'wall', { x: x, y: y });
    }`,
    ],
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        o o @ . . . .`,
    },
  ],
  numbersCells: true,
  check([game]) {
    const walls = game.items('wall');
    game.expectValue('The number of walls', walls.length, 9);
    game.expectThat(
      walls.every(({ at }) => at.x >= 4 && at.y <= 2),
      'The walls should fill the top right corner.',
    );
  },
};
