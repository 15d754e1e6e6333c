import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Fix a mistake',
  before: ['first-step'],
  buildsOn: ['greeting'],
  says:
    'Words for people to read, such as a greeting, are called **text**. Text needs a ' +
    "**quote**, `'`, at each end. Mistakes are normal, and they break nothing. The " +
    '**History** button can bring your code back.\n\n' +
    'Here one quote is missing, so the code cannot run. Type it just before the `;` that ' +
    'ends the line.',
  code: `
export function greeting(): string {
  return ___;
}`,
  write: {
    begins: "'Good luck!",
    right: ["'Good luck!'", "'Have fun'"],
    wrong: ['Good luck!', "'Good luck!''"],
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        . o o o o @ .
        . . . . . . .`,
    },
  ],
  showsGreeting: true,
  check([game]) {
    const words = game.call('greeting').trim();
    game.expectThat(words !== '', 'Keep some words between the quotes.');
    game.expectThat(
      !words.endsWith(';'),
      'The ; is in your greeting now. Put the quote before the ; and not after it.',
    );
  },
};
