// TypeScript's commonest errors in plain words. To add one, add a row, and an example to tests/advice/mistakes.json.
import type { Advice } from '../sandbox/types.ts';

/** As TypeScript words it, with its number for the error. */
export interface TypeProblem extends Advice {
  code: number;
  /** The code that it points at. */
  text: string;
}

interface Wording {
  codes: number[];
  /** The first row whose code and `when` both fit is used. */
  when?: RegExp;
  /** $1 is the first thing that TypeScript quotes, $2 the second, and $& the code that it points at. */
  says: string;
}

const row = (codes: number[], says: string, when?: RegExp): Wording => ({ codes, says, when });

const WORDINGS: Wording[] = [
  row([2551], 'A $2 has no $1. Did you mean $3?'),
  row(
    [2339, 2353],
    'TypeScript has not been told of $1. Check its spelling. A feature of your own declares it as the lesson shows, under Remembering.',
    /type '(Partial<)?\w*Memory/,
  ),
  row(
    [2339],
    'A list has no $1. Each entry may have: pick one with [0], or loop over them.',
    /\[\]'/,
  ),
  row([2339], 'A $2 has no $1. Check which value this belongs to, and how it is spelt.'),
  row([2561], 'A $2 has no field called $1. Did you mean $3?'),
  row([2353], 'A $2 has no field called $1. Check the names of its fields.'),
  row([2741], 'This needs a field called $1 too, to be a $3.'),
  row([2739, 2740], 'This is a $1, but a $2 is needed here.'),
  row([2554, 2555], 'This call is given the wrong number of values: $#.'),
  row([2367], 'This compares a $1 with a $2, which can never be equal. Check both sides.'),
  row([2365], '$1 cannot be used between a $2 and a $3. Did you mean a number inside one of them?'),
  row(
    [2362, 2363, 2356],
    '$& is not a number, so you cannot calculate with it. Did you mean a number inside it?',
  ),
  row(
    [2345, 2322],
    '$& may be undefined here. Ask first whether it is.',
    /^(Argument of t|T)ype '[^']* \| undefined'/,
  ),
  row(
    [2345, 2322],
    'This is any piece of text, and here a $2 is needed. If it holds one, give its variable that type.',
    /ype 'string' is not assignable to (parameter of )?type '(?!number|boolean)/,
  ),
  row(
    [2345],
    'This function needs a $2 in this place, but $& is a $1. Check which values it takes, and their order.',
  ),
  row([2820], '$1 is not a $2. Did you mean $3?'),
  row([2322], 'A $2 is needed here, but this gives a $1.'),
  row([2774], '$& is a function, so it always counts as true. Call it, with round brackets.'),
  row(
    [2454],
    '$1 is used here, but may not have been given a value yet. Give it one where it is made.',
  ),
  row([1345], 'This function gives nothing back, so there is nothing to ask about.'),
  row(
    [7053, 7015, 2538],
    'This cannot be looked up with [ ] like that. A place in a list is a number, and a field is reached with a dot.',
  ),
  row([18047, 18048, 2532, 2531], '$& may be undefined here. Ask first whether it is.'),
  row(
    [2355, 2366],
    'This function can reach its end without a return. Every way through it needs one.',
  ),
  row([7006], 'Give $1 a type after a colon. Two examples are count: number and game: Game.'),
  row([7023], '$1 calls itself, so give its result a type, as in function count(): number.'),
  row([7034, 7005], 'Say what $1 will hold, after a colon. A list of numbers, say, is number[].'),
  row(
    [2304, 2552],
    'TypeScript does not know the name $1. Check its spelling, and that it is imported.',
  ),
];

const KINDS: [RegExp, string][] = [
  [/^"(.*)"$/, "'$1'"],
  [/^(readonly )?\{.*\}\[\]$/, 'list'],
  [/^(?:readonly )?(\w+)\[\]$/, 'list of $1'],
  [/^\{.*\}$/, 'value like { … }'],
  [/=>/, 'function'],
  [/^-?[\d.]+$/, 'number'],
  [/^string$/, 'piece of text'],
  [/^boolean$/, 'true or false'],
  [/^(void|undefined)$/, 'nothing'],
];

function plainKind(type: string): string {
  const [pattern, words] = KINDS.find(([it]) => it.test(type)) ?? [];
  return pattern && words ? (words.includes('$') ? type.replace(pattern, words) : words) : type;
}

export function inPlainWords({ code, text, ...problem }: TypeProblem): Advice {
  const { message } = problem;
  const wording = WORDINGS.find(
    ({ codes, when }) => codes.includes(code) && (!when || when.test(message)),
  );
  if (!wording) return problem;
  const quoted = [...message.matchAll(/'([^']*)'/g)].map(([, it]) => it);
  const counts = message.replace(
    /Expected (.+) arguments?, but got (\d+)\./,
    'it takes $1, and has $2',
  );
  const says = wording.says.replaceAll(
    /(\b[Aa] )?\$([\d&#])/g,
    (_all, article: string | undefined, key: string) => {
      const word = { '&': text || 'This', '#': counts }[key] ?? quoted[Number(key) - 1] ?? 'value';
      const kind = article || word[0] === '"' ? plainKind(word) : word;
      if (!article || /^('|nothing|true or)/.test(kind)) return kind;
      return `${article[0]}${/^[aeiou]/i.test(kind) ? 'n' : ''} ${kind}`;
    },
  );
  return { ...problem, message: says };
}
