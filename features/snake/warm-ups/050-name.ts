import type { WarmUp } from '#kit/snake';

export const warmUp: WarmUp = {
  title: 'A name holds a value',
  buildsOn: ['return'],
  says:
    'The game can give a function **values**. Each gets a **name**, inside `( )`. After the ' +
    'name, `: number` or `: string` says its kind. A string is text. The last `: string` ' +
    'is the kind of the answer.\n\n' +
    "Here `index` holds the segment's number, and `bodyColor` holds `'blue'`. A name has no " +
    'quotes.',
  code: `
export function segmentColor(index: number, bodyColor: string): string {
  return bodyColor;
}`,
  predict: {
    question: 'What does the function return?',
    choices: ['bodyColor', 'blue', 'string'],
    answer: ([game]) => game.call('segmentColor', 0, 'blue'),
  },
  boards: [
    {
      drawn: `
        . . . . . . .
        . o o o o @ .
        . . . . . . .`,
    },
  ],
};
