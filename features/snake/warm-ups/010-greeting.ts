import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Change the greeting',
  says:
    'This is **code**. The computer **runs** it: it does what the code says. The words ' +
    "between the two `'` signs are the greeting on the board. You do not need to understand " +
    'the rest yet, and you cannot break anything.\n\n' +
    "Change `Hello!` to any words that you like. Keep both `'` signs. Watch the board.",
  code: `
export function greeting(): string {
  return '___';
}`,
  write: {
    begins: 'Hello!',
    right: ['Hi there!', 'Play my game'],
    wrong: ['', "Hi'"],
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
    game.expectThat(words !== '', "Type some words between the two ' signs.");
    game.expectThat(words !== 'Hello!', 'The greeting is still Hello! Change it to other words.');
  },
};
