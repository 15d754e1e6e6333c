// Syntax errors by name. To add one, add a row, and an example to tests/advice/mistakes.json.
import { FROM_ELSEWHERE, FROM_PYTHON } from './other-languages.ts';
import { asComment, type Repair } from './repair.ts';

const small = (word: string): string => word.toLowerCase();

const SLIPS: Repair[] = [
  {
    after: /^\s*$/,
    find: /\/ *(?=[a-z].*[;{]\s*$)/,
    write: '',
    says: 'This slash is left from a comment. Delete it.',
  },
  {
    after: /(^\s*|[;{}] *)$/,
    find: /(?:\/|\\\\|--|<!--) ?[A-Za-z][^/]*$/,
    write: asComment,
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
    write: (found) => `${found[1]}=`,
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
    after: /(^|[^=!<>+*/%-])$/,
    find: /=(?![=>])(?=[^=]*\})/,
    write: ':',
    says: 'Inside { }, a field is given its value with a colon, as in { x: 1 }.',
  },
  {
    after: /\b(?:if|while|return)\b.*[^=!<>+*/%-]$/,
    find: /=(?![=>])/,
    write: '===',
    says: 'One = stores a value. To compare, write ===.',
  },
  {
    after: /\b(?:let|const) \w+ *$/,
    find: /===?/,
    write: '=',
    says: '$& compares. To store a value, write one =.',
  },
  {
    after: /\b(?:if|while) $/,
    find: /(?![\s(]).*?(?= *(?:\{|return\b|$))/,
    write: '($&)',
    says: 'A condition goes in round brackets: $=',
  },
  {
    after: /\b(?:if|while) *$/,
    find: /\(.*\) *(?:&&|\|\||[<>=!]=*) *.*?(?= *(?:\{|return\b|$))/,
    write: '($&)',
    says: 'The whole condition goes in one pair of round brackets: $=',
  },
  {
    after: /\bfor $/,
    find: /(?![\s(]).*?(?= *\{)/,
    write: '($&)',
    says: 'What follows for goes in round brackets: for $=',
  },
  {
    find: /\belse *(?=\(.*\) *[{\w])/,
    write: 'else if ',
    says: 'else takes no condition. Write else if (…), or else alone.',
  },
  {
    after: /\belse $/,
    find: /if *(?=\{)/,
    write: '',
    says: 'else if needs a condition. For all other cases, write else alone.',
  },
  {
    after: /\bfor *\(.*$/,
    find: /,/,
    write: ';',
    says: 'The three parts of a for are separated by semicolons: for (start; condition; step)',
  },
  {
    after: /\bfor *\(.*;.*;.*$/,
    find: /;(?= *\))/,
    write: '',
    says: 'A for has no semicolon after its third part. Delete this one.',
  },
  {
    after: /(\bif *\(.*\)|\}) *$/,
    find: /;/,
    stopsAt: 'else',
    write: '',
    says: 'This semicolon ends the if, so the else has no if to belong to. Delete it.',
  },
  {
    after: /\bfunction\b.*$/,
    find: /;(?= *\{)/,
    write: '',
    says: 'This semicolon parts the function from its lines. Delete it.',
  },
  {
    after: /[(,] *\w+$/,
    find: /: *[A-Za-z]\w*(?:\[\])?(?= *[,)])/,
    write: '',
    says: 'Types are written where a function is made, not where it is called. Pass only the values.',
  },
  {
    after: /[(,] *$/,
    find: /\b(?:[A-Z]\w*|number|string|int) (?=\w+ *[,)])/,
    write: '',
    says: 'Types are written where a function is made, not where it is called. Pass only the values.',
  },
  {
    after: /(?:&&|\|\|) *$/,
    find: /(?:[<>]=?|[=!]==?)/,
    write: 'x $&',
    isStandIn: true,
    says: 'Each side of && or || is a whole comparison. Write the value again before $&.',
  },
  {
    find: /\b(?:let|const|var) (?=\w+(?:\.\w|\[| *[+-]=))/,
    write: '',
    says: '$&makes a new name. To change what is already there, leave it out.',
  },
  {
    after: /\b(?:let|const) $/,
    find: /(\w+)[ -](?!of\b|in\b)(\w+)(?= *=)/,
    write: '$1$2',
    isStandIn: true,
    says: 'A name is one word, with no space or dash, as in newHead.',
  },
  {
    find: /\b(\d+) ?(ms|s|px|sec|seconds)\b/,
    write: '$1',
    says: 'A number has no unit. Write just $1.',
  },
  { find: /\b(\d+)([A-Za-z(])/, write: '$1 * $2', says: 'To multiply, write *, as in $1 * size.' },
  { after: /[\w)] $/, find: /x(?= [\w(])/, write: '*', says: 'To multiply, write *.' },
  { find: /\.(\d+)\b/, write: '[$1]', says: 'A place in a list goes in square brackets: [$1].' },
  {
    after: /[\w)\]';] *$/,
    find: /\.(?=\s*$)/,
    write: '',
    says: 'Code does not end with a full stop. Delete it.',
  },
  {
    after: /\bMath$/,
    find: /\.(?=\()/,
    write: '.floor',
    isStandIn: true,
    says: 'A name is missing after this dot, such as floor.',
  },
  {
    after: /^\s*$/,
    find: /\{(?= *\w+ *:)/,
    write: 'return {',
    isStandIn: true,
    says: 'Nothing is done with this object. To give it back, put return in front of it.',
  },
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
    after: /([^\w\s] *|\breturn *|\w)$/,
    find: /\(( *\w+ *:[^()]*)\)/,
    write: '({$1})',
    says: 'Named fields go between curly brackets: {$1}',
  },
  {
    find: /\[( *\w+ *:[^[\]]*)\]/,
    write: '({$1})',
    says: 'Named fields go between curly brackets: {$1}',
  },
  {
    after: /\breturn $/,
    find: /\w+ *:[^;]*/,
    write: '{ $& }',
    says: 'Named fields go between curly brackets: $=',
  },
  {
    after: /[{,] *$/,
    find: /(\w+\.(\w+)|\d+)(?= *[,}])/,
    write: 'a: 0',
    isStandIn: true,
    says: 'Each value between { and } needs a name, as in { x: $& }.',
  },
];

/** For when nothing more particular fits, and the brackets are in order. */
export const LAST_RESORTS: Repair[] = [
  {
    find: /\b(?!(?:return|const|let|new|else|of)\b)([a-z]\w*) ([A-Z]\w*)/,
    write: '$1$2',
    says: 'A name is one word, with no space in it: $=',
  },
  {
    find: /\b(?!(?:return|case|else|of)\b)([a-z]\w*) ('[^']*'|"[^"]*")(?= *(?:;|$))/,
    write: '$1($2)',
    says: 'The values for a function go in round brackets: $=',
  },
  {
    after: /\b(?:if|while) *\(.*[\w'")\]]$/,
    find: / +(?=[\w!(]+[\w.]* *[<>=!])/,
    write: ' && ',
    isStandIn: true,
    says: 'Two conditions need && ("and") or || ("or") between them.',
  },
  {
    after: /[([{].*[\w'")\]}]$/,
    find: / +(?=[\w'"{])/,
    write: ', ',
    says: 'A comma is missing here.',
  },
  { after: /^\s*\w+ *:.*[^\s,]$/, find: / *$/, write: ', ', says: 'A comma is missing here.' },
  {
    after: /\bfor *\(.*[\w)\]]$/,
    find: / +(?=\w)/,
    write: '; ',
    says: 'The three parts of a for are separated by semicolons: for (start; condition; step)',
  },
  {
    after: /\b(?:let|const) \w+$/,
    find: / +(?=[\w'"[{])/,
    write: ' = ',
    says: 'An = is missing between the name and its value.',
  },
  {
    find: /(?:[+*/%<>=-]=*|&&|\|\|)(?= *[;),\]}])/,
    write: '$& 0',
    isStandIn: true,
    says: 'A value is missing after $&.',
  },
  { after: /\( *$/, find: /,/, write: '', says: 'This comma is extra. Delete it.' },
  { find: /,(?= *,)/, write: '', says: 'This comma is extra. Delete it.' },
  {
    after: /^[\s}]*(else )?$/,
    find: /\b(if|while) +(?![\s(])/,
    says: 'The condition of $1 goes in round brackets, and its lines between { and }. This is its form: $1 (a === b) { … }',
  },
  {
    after: /\breturn $/,
    find: /[A-Za-z]+(?: [A-Za-z]+)+/,
    write: '0',
    isStandIn: true,
    says: '"$&" is words, not code. After return comes one value, such as a name, or a call with its round brackets.',
  },
  {
    after: /^\s*$/,
    find: /(?!(?:return|const|let|else|export|import|function)\b)[A-Za-z]+:?(?: [\w.,']+){2,}.*/,
    write: asComment,
    isStandIn: true,
    isRaw: true,
    says: 'This line is words, not code. Write it as code or, if it is a note, begin it with //.',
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
