// Characters that come with code pasted from a document, a slide or a chat.

/** Each is the characters, what they are called, and what to type instead. */
const KNOWN: [string, string, string][] = [
  ['‘’‚‛', 'a curly quote', "'"],
  ['“”„‟«»', 'a curly double quote', "'"],
  ['´′″', 'an accent or a prime, not a quote', "'"],
  ['–—‒−‐‑', 'a dash from a document, not a minus', '-'],
  ['×·∗', 'a multiplication sign', '*'],
  ['÷⁄∕', 'a division sign', '/'],
  ['≤⩽', 'a sign from mathematics', '<='],
  ['≥⩾', 'a sign from mathematics', '>='],
  ['≠', 'a sign from mathematics', '!=='],
  ['≡', 'a sign from mathematics', '==='],
  ['→⇒⟹➔', 'an arrow', '=>'],
  ['←', 'an arrow', '='],
  ['∞', 'a sign from mathematics', 'Infinity'],
  ['…', 'three dots in one character, left from an example', ''],
  ['。', 'a wide full stop', '.'],
  ['、', 'a wide comma', ','],
  ['•◦▪●', 'a bullet', ''],
  ['\u200B', 'an invisible zero-width space', ''],
  ['\u00AD', 'an invisible soft hyphen', ''],
];

/** Outside text and comments, code has no use for these. */
export const FOREIGN = /[^\t\n -~\s\p{ID_Continue}]|·|[^\P{Nd}0-9]/u;

const isInvisible = (character: string): boolean =>
  /[\p{C}\p{Default_Ignorable_Code_Point}]/u.test(character);

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function valueOfDigit(code: number): number {
  let zero = code;
  while (isDigit(zero - 1)) zero -= 1;
  return (code - zero) % 10;
}

/** What a character is called, and what to type instead, where those are known. */
function knownAs(character: string): [name?: string, instead?: string] {
  const [, name, instead] = KNOWN.find(([all]) => all.includes(character)) ?? [];
  const code = character.codePointAt(0) ?? 0;
  if (isDigit(code)) return ['a digit of another alphabet', String(valueOfDigit(code))];
  const plain = character.normalize('NFKC');
  if (!name && /^[!-~]$/.test(plain) && plain !== character)
    return [`a look-alike of ${plain}`, plain];
  return [name, instead];
}

/** These two are what is left of a letter that was saved in another encoding. */
const isLost = (character: string): boolean => character === '\uFFFD' || character === '\0';

/** What `aboutCharacter` says to put in its place, or `undefined` where it asks for retyping. */
export function plainCharacter(character: string): string | undefined {
  if (isLost(character) || /\p{L}/u.test(character)) return undefined;
  return knownAs(character)[1] ?? '';
}

export function aboutCharacter(character: string): string {
  if (isLost(character))
    return 'A character here could not be read, as the file was not saved as UTF-8. Type it again, and save the file as UTF-8.';
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const [name, plain] = knownAs(character);
  const instead = plain === "'" ? "a straight quote (')" : plain;
  if (isInvisible(character))
    return `There is ${name ?? 'an invisible character'} (${code}) here. Delete it, or type the line again.`;
  if (/\p{L}/u.test(character))
    return `${character} (${code}) is a letter of another alphabet. Type the word again.`;
  return `${character} (${code}) is ${name ?? 'not a character that code can use'}. ${instead ? `Type ${instead} in its place.` : 'Delete it.'}`;
}

/** Why a word that looks like `meant` is not that word, if that is easy to miss. */
export function hiddenDifference(word: string, meant: string): string | undefined {
  if (word.toLowerCase() === meant.toLowerCase()) return 'Capital letters matter.';
  if (/^\d$/.test(meant)) return `${word} is a letter, and ${meant} is a digit.`;
  const odd = /[^ -~]/u.exec(word)?.[0];
  if (!odd || meant.includes(odd)) return undefined;
  return /\s/.test(odd)
    ? 'It holds a special space from a document. Type it again.'
    : aboutCharacter(odd);
}
