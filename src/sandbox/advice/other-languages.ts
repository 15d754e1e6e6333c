// Syntax errors that are right in another language.
import { asComment, type Repair } from './repair.ts';

const python = (what: string): string => `${what} is Python's way. In TypeScript,`;

export const FROM_PYTHON: Repair[] = [
  {
    find: /\b(elif|elseif|elsif)\b(?= *\()/i,
    write: 'else if',
    says: '$1 is written as two words: else if (…) { … }',
  },
  {
    find: /\b(elif|elseif|elsif)\b(?! *\()/i,
    says: '$1 is written as two words: else if (…) { … }',
  },
  {
    find: /\bdef \w+/,
    says: `${python('def')} write function, and put its lines between { and }.`,
  },
  { find: /\blambda\b/, says: `${python('lambda')} write (item) => result.` },
  {
    find: /^\s*from \S.* import\b/,
    says: `${python('from … import')} write import { … } from '…';`,
  },
  {
    find: /\bfor\W+(?:let |const |var )?(\w+) in range\b/,
    says: `${python('range')} count with for (let $1 = 0; $1 < end; $1++) { … }`,
  },
  {
    after: /\S.*\S +$/,
    find: /for (\w+) in ([\w.]+)/,
    says: `${python('A for inside brackets')} write a loop, or use $2.map(($1) => …) or $2.filter(($1) => …).`,
  },
  {
    find: /\bfor (\w+) in ([\w.]+(?:\(.*\))?)/,
    says: `${python('for … in')} write for (const $1 of $2) { … }`,
  },
  {
    find: /\b(if|while) (?!\()(.*\S)\s*:(?=\s*$|\s+return)|\b(if|while)\s*\(.*\)\s*:(?=\s*$)/,
    says: `${python('A colon after $1$3')} the condition goes in ( ), and the lines after it between { and }.`,
  },
  {
    find: /\b(else|for\s*\(.*\))\s*:/,
    says: `${python('A colon here')} put the lines after it between { and }.`,
  },
  { find: /\b(?:is not)\b/, write: '!==', says: `${python('is not')} write !== to compare.` },
  {
    find: /\bnot in\b/,
    write: 'in',
    isStandIn: true,
    says: `${python('not in')} write !list.includes(value).`,
  },
  { find: /\bis\b/, write: '===', says: `${python('"is"')} write === to compare.` },
  { find: /\band\b/i, write: '&&', says: 'In this code, "$&" is written &&.' },
  { find: /\bor\b/i, write: '||', says: 'In this code, "$&" is written ||.' },
  { find: /\bnot\b/i, write: '!', says: 'In this code, "$&" is written !, as in !isReady.' },
  { find: /\bmod\b/i, write: '%', says: 'In this code, "$&" is written %.' },
  {
    find: /\bthen\b/,
    write: '',
    says: 'TypeScript has no then. Put the lines after the condition between { and }.',
  },
  {
    after: /[\w'")\]] $/,
    find: /if (.+) else\b/,
    write: '? 0 :',
    isStandIn: true,
    says: `${python('a if … else b')} write $1 ? a : b.`,
  },
  {
    find: /\bf(?=['"])/,
    isStandIn: true,
    write: '',
    says: `${python("f'…'")} use backticks and $$ before each value: \`$\${name}\`.`,
  },
  {
    find: /\[([^[\]:?]*):([^[\]:]*)\]/,
    write: '[0]',
    isStandIn: true,
    says: `${python('$&')} write .slice(from, to), as in .slice(0, 3).`,
  },
  {
    find: /\bdel (?=\w)/,
    isStandIn: true,
    write: '',
    says: `${python('del')} write list.splice(from, count).`,
  },
  {
    after: /^(?!.*\w\.$)/,
    find: /#.*/,
    write: asComment,
    isRaw: true,
    says: `${python('#')} a comment begins with //.`,
  },
  {
    after: /[\w)] *$/,
    find: /\/\/(?= *[\w.]+ *[),])/,
    write: '/',
    isStandIn: true,
    isRaw: true,
    says: '// begins a comment in TypeScript. To divide and round down, write Math.floor(a / b).',
  },
];

export const FROM_ELSEWHERE: Repair[] = [
  {
    find: /\bfor\s*\(\s*(?:\w+ )?(\w+) ?: ?([\w.]+(?:\(.*\))?)\s*\)/,
    write: 'for (const $1 of $2)',
    says: 'In TypeScript this loop is written $=.',
  },
  {
    find: /\b(int|float|double|bool|boolean|String|string|number|[A-Z]\w+)(?:\[\])? (?=(\w+) *(?:=(?!=)|of\b))/,
    write: 'let ',
    says: 'A new variable begins with let or const, not with its type: let $2',
  },
  {
    find: /&(?:amp|lt|gt);(?:&amp;)?/,
    write: (found) =>
      found.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'),
    says: '$& is how a web page stores a sign. Type & for &amp;, < for &lt; and > for &gt;.',
  },
  {
    find: /^\s*(?:\d+[.:)]?|>+|\$)(?=\s+[a-z}])/,
    write: '',
    says: 'A line number or a prompt was pasted with this line. Delete it.',
  },
  {
    find: /->/,
    write: '=>',
    isStandIn: true,
    says: 'The arrow of a function is written =>, and a field is reached with a dot.',
  },
  { find: /:=/, write: '=', says: 'To store a value, write = alone.' },
];
