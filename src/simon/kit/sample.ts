import type { Sample } from '../../kit/sample.ts';

export const sample: Sample = {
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
  tests: (flag) => `import { forMany, gamesWith } from '#kit/simon';

const start = gamesWith('${flag}');

test('the whole sequence is left at the start of a turn', () => {
  const game = start().watch();
  game.expectValue('The text', game.status, '1 to go');
});

test('each press leaves one fewer', () => {
  const game = start().repeat(2).watch();
  game.press(game.due);
  game.expectValue('The text', game.status, '2 to go', 'Take away game.position.');
});

test('the count is right anywhere in any round', () => {
  forMany((any) => {
    const rounds = any.number(0, 20);
    const presses = any.number(0, rounds);
    const game = start({ level: 4 }).repeat(rounds).watch();
    game.press(...game.state.sequence.slice(0, presses));
    game.expectValue('The text', game.status, (rounds + 1 - presses).toString() + ' to go');
  }, 6);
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
