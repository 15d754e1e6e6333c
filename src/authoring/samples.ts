// The small rule that a new step of each track starts with. It works, so that the project's checks
// pass from the first minute, and the author changes a running example instead of a blank page.

export interface Sample {
  /** The type of its `feature.ts`, and the fields that depend on the rule. */
  featureType: string;
  rule: string;
  hook: string;
  needs: string[];
  preset: string[];
  example: string;
  /** The solution below its opening comment. */
  code: string;
  idea: string;
  hints: [string, string, string];
  /** The test file below the import of `test`. */
  tests(flag: string): string;
  answers: string;
}

const snake: Sample = {
  featureType: 'SnakeFeature',
  rule: 'Each apple scores one extra point.',
  hook: 'onAppleEaten',
  needs: ['eat-apple'],
  preset: ['initial-mode'],
  example: 'the first apple takes the score from 0 to 2.',
  code: `import type { Game, Snake } from '#snake';

/** Runs each time that a snake has eaten an apple. */
export function onAppleEaten(game: Game, snake: Snake): void {
  // >>> add 1 to snake.score.
  snake.score += 1;
  // <<<
}`,
  idea: `The game calls your \`onAppleEaten\` after each apple. The apple has scored 1 already, so add 1
more to \`snake.score\`.`,
  hints: [
    'The score is a number, and you can change it.',
    '`+=` adds to a number.',
    '`snake.score += 5;` would add five.',
  ],
  tests: (flag) => `import { gamesWith } from '#kit/snake';

const start = gamesWith('${flag}');

test('the first apple scores 2', () => {
  const game = start(\`
    . . . . .
    o o @ A .
    . . . . .\`);
  game.tick().expectValue('The score', game.snake.score, 2);
});

test('each apple adds to the score so far', () => {
  const game = start().eatApples(3);
  game.expectValue('After 3 apples the score', game.snake.score, 6, 'Add to the score.');
});`,
  answers: `export const wrong = [
  {
    mistake: 'counts the point that the apple has scored already',
    fills: ['snake.score += 2;'],
    says: 'The score should be 2. Yours is 3.',
  },
  {
    mistake: 'sets the score instead of adding to it',
    fills: ['snake.score = 2;'],
    says: 'Add to the score.',
  },
];

export const right = [{ style: 'uses ++', fills: ['snake.score++;'] }];`,
};

export const samples: Record<string, Sample> = { snake };
