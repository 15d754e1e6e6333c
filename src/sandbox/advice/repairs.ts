// Syntax errors by name. To add one, add a row, and an example to tests/advice/mistakes.json.

export interface Repair {
  /** Looked for in a line whose comments and text are blanked, near where the parser stopped. */
  find: RegExp;
  /** The advice is given only if this replacement helps the parser. Without one, it is always given. */
  write?: string | ((found: string) => string);
  /** As in `write`, $& is what was found, and $1 its first group. $= is the replacement. */
  says: string;
  /** Looks at the line as it was typed. */
  isRaw?: boolean;
  /** Applies only if the parser stopped at this word. */
  stopsAt?: string;
}

const python = (what: string): string => `${what} is Python's way. In TypeScript,`;
const small = (word: string): string => word.toLowerCase();

const FROM_PYTHON: Repair[] = [
  {
    find: /\b(elif|elseif|elsif)\b/i,
    says: 'TypeScript spells $1 as two words: else if (…) { … }',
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
    find: /(?<=\S.*\S +)for (\w+) in ([\w.]+)/,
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
  { find: /\bnot in\b/, write: 'in', says: `${python('not in')} write !list.includes(value).` },
  { find: /\bis\b/, write: '===', says: `${python('is')} write === to compare.` },
  { find: /\band\b/i, write: '&&', says: 'TypeScript spells "$&" as &&.' },
  { find: /\bor\b/i, write: '||', says: 'TypeScript spells "$&" as ||.' },
  { find: /\bnot\b/i, write: '!', says: 'TypeScript spells "$&" as !, as in !isReady.' },
  { find: /\bmod\b/i, write: '%', says: 'TypeScript spells "$&" as %.' },
  {
    find: /\bthen\b/,
    write: '',
    says: 'TypeScript has no then. Put the lines after the condition between { and }.',
  },
  {
    find: /(?<=[\w'")\]] )if (.+) else\b/,
    write: '? 0 :',
    says: `${python('a if … else b')} write $1 ? a : b.`,
  },
  {
    find: /\bf(?=['"])/,
    write: '',
    says: `${python("f'…'")} use backticks and $$ before each value: \`$\${name}\`.`,
  },
  {
    find: /\[([^[\]:?]*):([^[\]:]*)\]/,
    write: '[0]',
    says: `${python('$&')} write .slice(from, to), as in .slice(0, 3).`,
  },
  { find: /\bdel (?=\w)/, write: '', says: `${python('del')} write list.splice(from, count).` },
  {
    find: /(?<!\w\.)#.*/,
    write: '',
    isRaw: true,
    says: `${python('#')} a comment begins with //.`,
  },
  {
    find: /(?<=[\w)] *)\/\/(?= *[\w.]+ *[),])/,
    write: '/',
    isRaw: true,
    says: '// begins a comment in TypeScript. To divide and round down, write Math.floor(a / b).',
  },
];

const FROM_ELSEWHERE: Repair[] = [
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
    write: '<',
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
    says: 'The arrow of a function is written =>, and a field is reached with a dot.',
  },
  { find: /:=/, write: '=', says: 'To store a value, write = alone.' },
];

const SLIPS: Repair[] = [
  {
    find: /\breturn(?=\s*$)/,
    write: 'value =',
    says: 'A return alone on its line returns nothing. Begin its value on the same line.',
  },
  {
    find: /(?<=^\s*|[;{}] *)(?:\/|\\\\|--|<!--) ?[A-Za-z][^/]*$/,
    write: '',
    isRaw: true,
    says: 'A comment begins with two slashes: //',
  },
  {
    find: /\b(If|Else|For|While|Return|Const|Let|Var|Function|Export|Import|Switch|Case|Of|IF|ELSE|FOR|RETURN)\b/,
    write: small,
    says: 'Write $= with a small letter.',
  },
  {
    find: /=>|=</,
    write: '>=',
    says: '$& is the wrong way round. "At least" is written >=, and "at most" <=.',
  },
  { find: /<>|=\/=|=!=|==!|~=/, write: '!==', says: '"Is not" is written !==.' },
  {
    find: /[<>]==|!?====|!===/,
    write: (found) => found.slice(0, -1),
    says: '$& has one = too many. Write $=.',
  },
  {
    find: /[<>!=+*-] +=+|& +&|\| +\|/,
    write: (found) => found.replaceAll(' ', ''),
    says: 'Write $= with no space in it.',
  },
  {
    find: /(?<![=!<>+*/%-])=(?![=>])(?=[^=]*\})/,
    write: ':',
    says: 'Inside { }, a field is given its value with a colon, as in { x: 1 }.',
  },
  {
    find: /(?<=\b(?:if|while|return)\b.*[^=!<>+*/%-])=(?![=>])/,
    write: '===',
    says: 'One = stores a value. To compare, write ===.',
  },
  {
    find: /(?<=\b(?:let|const) \w+ *)===?/,
    write: '=',
    says: '$& compares. To store a value, write one =.',
  },
  {
    find: /(?<=\b(?:if|while) )(?![\s(]).*?(?= *(?:\{|return\b|$))/,
    write: '($&)',
    says: 'A condition goes in round brackets: $=',
  },
  {
    find: /(?<=\b(?:if|while) *)\(.*\) *(?:&&|\|\||[<>=!]=*) *.*?(?= *(?:\{|return\b|$))/,
    write: '($&)',
    says: 'The whole condition goes in one pair of round brackets: $=',
  },
  {
    find: /(?<=\bfor )(?![\s(]).*?(?= *\{)/,
    write: '($&)',
    says: 'What follows for goes in round brackets: for $=',
  },
  {
    find: /\belse *(?=\(.*\) *[{\w])/,
    write: 'else if ',
    says: 'else takes no condition. Write else if (…), or else alone.',
  },
  {
    find: /(?<=\belse )if *(?=\{)/,
    write: '',
    says: 'else if needs a condition. For all other cases, write else alone.',
  },
  {
    find: /(?<=\bfor *\(.*),/,
    write: ';',
    says: 'The three parts of a for are separated by semicolons: for (start; condition; step)',
  },
  {
    find: /(?<=\bfor *\(.*;.*;.*);(?= *\))/,
    write: '',
    says: 'A for has no semicolon after its third part. Delete this one.',
  },
  {
    find: /(?<=\bif *\(.*\) *);|(?<=\} *);/,
    stopsAt: 'else',
    write: '',
    says: 'This semicolon ends the if, so the else has no if to belong to. Delete it.',
  },
  {
    find: /(?<=\bfunction\b.*);(?= *\{)/,
    write: '',
    says: 'This semicolon parts the function from its lines. Delete it.',
  },
  {
    find: /(?<=[(,] *\w+): *[A-Za-z]\w*(?:\[\])?(?= *[,)])/,
    write: '',
    says: 'Types are written where a function is made, not where it is called. Pass only the values.',
  },
  {
    find: /(?<=[(,] *)\b[A-Za-z]\w* (?=\w+ *[,)])(?<=\b(?:[A-Z]\w*|number|string|int) )/,
    write: '',
    says: 'Types are written where a function is made, not where it is called. Pass only the values.',
  },
  {
    find: /(?<=(?:&&|\|\|) *)(?:[<>]=?|[=!]==?)/,
    write: 'x $&',
    says: 'Each side of && or || is a whole comparison. Write the value again before $&.',
  },
  {
    find: /\b(?:let|const|var) (?=\w+(?:\.\w|\[| *[+-]=))/,
    write: '',
    says: '$&makes a new name. To change what is already there, leave it out.',
  },
  {
    find: /(?<=\b(?:let|const) )(\w+)[ -](?!of\b|in\b)(\w+)(?= *=)/,
    write: '$1$2',
    says: 'A name is one word, with no space or dash, as in newHead.',
  },
  {
    find: /\b(\d+) ?(ms|s|px|sec|seconds)\b/,
    write: '$1',
    says: 'A number has no unit. Write just $1.',
  },
  { find: /\b(\d+)([A-Za-z(])/, write: '$1 * $2', says: 'To multiply, write *, as in $1 * size.' },
  { find: /(?<=[\w)] )x(?= [\w(])/, write: '*', says: 'To multiply, write *.' },
  { find: /\.(\d+)\b/, write: '[$1]', says: 'A place in a list goes in square brackets: [$1].' },
  { find: /\.(?=[[(.])/, write: '', says: 'This dot is extra. Delete it.' },
  {
    find: /;(?=.*[})\]])/,
    write: ',',
    says: 'Inside brackets, values are separated by commas. A semicolon ends a whole statement.',
  },
  {
    find: /;(?= *[)\]])/,
    write: '',
    says: 'This semicolon is inside the brackets. Move it after them.',
  },
  {
    find: /(?<=[^\w\s] *|\breturn *)\(( *\w+ *:[^()]*)\)|\[( *\w+ *:[^[\]]*)\]|(?<=\w)\(( *\w+ *:[^()]*)\)/,
    write: '({$1$2$3})',
    says: 'Named fields go between curly brackets: {$1$2$3}',
  },
  {
    find: /(?<=\breturn )\w+ *:[^;]*/,
    write: '{ $& }',
    says: 'Named fields go between curly brackets: $=',
  },
  {
    find: /(?<=[{,] *)(\w+\.(\w+)|\d+)(?= *[,}])/,
    write: 'a: 0',
    says: 'Each value between { and } needs a name, as in { x: $& }.',
  },
];

/** For when nothing more particular fits, and the brackets are in order. */
export const LAST_RESORTS: Repair[] = [
  {
    find: /(?<=\b(?:if|while) *\(.*[\w'")\]]) +(?=[\w!(]+[\w.]* *[<>=!])/,
    write: ' && ',
    says: 'Two conditions need && ("and") or || ("or") between them.',
  },
  {
    find: /(?<=[([{].*[\w'")\]}]) +(?=[\w'"{])|(?<=^\s*\w+ *:.*[^\s,]) *$/,
    write: ', ',
    says: 'A comma is missing here.',
  },
  {
    find: /(?<=\bfor *\(.*[\w)\]]) +(?=\w)/,
    write: '; ',
    says: 'The three parts of a for are separated by semicolons: for (start; condition; step)',
  },
  {
    find: /(?<=\b(?:let|const) \w+) +(?=[\w'"[{])/,
    write: ' = ',
    says: 'An = is missing between the name and its value.',
  },
  {
    find: /(?:[+*/%<>=-]=*|&&|\|\|)(?= *[;),\]}])/,
    write: '$& 0',
    says: 'A value is missing after $&.',
  },
  { find: /,(?= *,)|(?<=\( *),/, write: '', says: 'This comma is extra. Delete it.' },
  {
    find: /^\s*\/?\s*(?!(?:return|const|let|else|export|import|function)\b)[A-Za-z]+:?(?: [\w.,']+){3,}.*/,
    write: '',
    isRaw: true,
    says: 'This line reads like a comment. A comment begins with //.',
  },
];

export const REPAIRS: Repair[] = [...FROM_PYTHON, ...FROM_ELSEWHERE, ...SLIPS];

/** By the parser's own code for an error. */
export const BY_REASON: Record<string, string> = {
  IllegalReturn: 'This return is outside any function. A } above it closes the function too soon.',
  IllegalBreakContinue:
    'break and continue work only directly inside a loop. To leave a function, write return.',
  DeclarationMissingInitializer: 'A const needs its value at once. To give it one later, use let.',
  UnexpectedImportExport:
    'import and export belong at the top level of the file, outside every function.',
  UnexpectedKeyword:
    'This word has a meaning of its own in TypeScript, so it cannot be a name. Choose another.',
  UnexpectedReservedWord:
    'This word has a meaning of its own in TypeScript, so it cannot be a name. Choose another.',
  InvalidLhs:
    'Only a variable or a field can be given a value. It goes on the left of =, and === compares.',
  StrictOctalLiteral: 'A number cannot begin with 0. Delete the 0.',
};
