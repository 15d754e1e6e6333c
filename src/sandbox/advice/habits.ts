// What other languages call things. $1 is the list or value that the student applied it to.

const python = (name: string, instead: string): [string, string] => [
  name,
  `That is Python's word. TypeScript's way is ${instead}.`,
];

export const FOREIGN_NAMES: Record<string, string> = Object.fromEntries([
  python('len', '$1.length'),
  python('range', 'a loop that counts: for (let i = 0; i < end; i++)'),
  python('enumerate', '$1.entries()'),
  python('str', 'String($1)'),
  python('int', 'Math.floor($1)'),
  python('float', 'Number($1), or Infinity'),
  python('list', '[...$1]'),
  python('sum', 'a loop that adds each one up'),
  python('any', 'list.some((entry) => …)'),
  python('all', 'list.every((entry) => …)'),
  python('pass', 'nothing at all'),
  python('random', 'randomInt(game, min, max) or pickRandom(game, list)'),
  ['System', 'To print, write console.log(…).'],
]);

/** Words that need only be swapped for another, and letters that look like digits. */
export const FOREIGN_WORDS = new Map([
  ['None', 'undefined'],
  ['nil', 'undefined'],
  ['inf', 'Infinity'],
  ['print', 'console.log'],
  ['O', '0'],
  ['o', '0'],
  ['l', '1'],
  ['I', '1'],
]);

export const FOREIGN_FIELDS: Record<string, string> = {
  append: '$1.push(…)',
  add: '$1.push(…)',
  push_back: '$1.push(…)',
  extend: '$1.push(...more)',
  insert: '$1.splice(place, 0, entry)',
  remove: '$1.filter(…), and store what it gives',
  delete: '$1.filter(…), and store what it gives',
  clear: '$1 = []',
  copy: '[...$1]',
  contains: '$1.includes(…)',
  has: '$1.includes(…)',
  index: '$1.indexOf(…)',
  get: '$1[place]',
  size: '$1.length',
  len: '$1.length',
  count: '$1.length',
  isEmpty: '$1.length === 0',
  first: '$1[0]',
  last: '$1[$1.length - 1]',
  equals: '$1 === …',
  format: 'backticks, with ${value} for each value',
  upper: '$1.toUpperCase()',
  lower: '$1.toLowerCase()',
};
