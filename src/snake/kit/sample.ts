import type { Sample } from '../../kit/sample.ts';

export const sample: Sample = {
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
  tests: (flag) => `import { anyGame, forMany, gamesWith } from '#kit/snake';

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
});

test('an apple scores 2 in any game', () => {
  forMany((any) => {
    const game = start(anyGame(any).options);
    const { score } = game.snake;
    game.put('apple').tick().expectValue('The score', game.snake.score, score + 2);
  });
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
