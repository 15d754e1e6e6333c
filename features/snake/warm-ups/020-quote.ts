import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'Fix a mistake',
  before: ['first-step'],
  buildsOn: ['greeting'],
  says:
    "Words in code are called **text**. Text needs a **quote**, `'`, at each end. Here one " +
    'quote is missing, so the code cannot run. Put it back. Mistakes like this are normal, ' +
    'and they break nothing. **History** can always bring your code back.',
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
    game.expectThat(game.call('greeting').trim() !== '', 'Keep some words between the quotes.');
  },
};
