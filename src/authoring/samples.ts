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

const simon: Sample = {
  featureType: 'SimonFeature',
  rule: 'On your turn, the words under the board say how many presses are left.',
  hook: 'turnText',
  needs: [],
  preset: ['simon-says'],
  example: "one press into a sequence of three, they are '2 to go'.",
  code: `import type { Game } from '#simon';

/** VIEW. Return the words for the player's turn. Change nothing. */
export function turnText(game: Game): string {
  // >>> return how many presses are left, like this: '2 to go'.
  const left = game.sequence.length - game.position;
  return \`\${left} to go\`;
  // <<<
}`,
  idea: `\`game.sequence\` is the list of signals, and \`game.position\` counts the right presses of this
round. Return the number that are left, like this: \`'2 to go'\`.`,
  hints: [
    'How long is the sequence?',
    'Take the presses made so far away from its length.',
    'The number is `game.sequence.length - game.position`.',
  ],
  tests: (flag) => `import { gamesWith } from '#kit/simon';

const start = gamesWith('${flag}');

test('the whole sequence is left at the start of a turn', () => {
  const game = start().watch();
  game.expectValue('The text', game.status, '1 to go');
});

test('each press leaves one fewer', () => {
  const game = start().repeat(2).watch();
  game.press(game.due);
  game.expectValue('The text', game.status, '2 to go', 'Take away game.position.');
});`,
  answers: `export const wrong = [
  {
    mistake: 'counts the presses that are made',
    fills: ["return game.position + ' to go';"],
    says: '0 to go',
  },
  {
    mistake: 'forgets the presses that are made',
    fills: ["return game.sequence.length + ' to go';"],
    says: 'Take away game.position.',
  },
];

export const right = [
  {
    style: 'counts the rest of the list',
    fills: ["return game.sequence.slice(game.position).length + ' to go';"],
  },
];`,
};

export const samples: Record<string, Sample> = { snake, simon };
