// How two ways of writing a name are compared.
import { nearMiss } from '../../base/nearest.ts';
import { defaultTrack } from '../../course/tracks.ts';
import { tidied } from '../sheets/sheet.ts';

/** Letters that people type plainly, though Unicode does not count them as accented. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** What a file manager or a browser puts round the name of a copy. */
const COPY_BEFORE = /^((copy of|kopie v[oa]n|cop[ií][ae] d[ei]|cópia de) )+/i;
const COPY_AFTER = /( ?\(\d+\)|[ _-]+copy( \d+)?)+$/i;

/** Words in a file's name that say what it is, and not whose. */
const NOT_A_NAME =
  /^(\d+|(workshop|hand|in|handin|submission|exercises?|(home)?work|assignment|project|week|lesson|steps?|final|version|v|copy|late|zip)\d*)$/;

/** The words of a name, without capitals, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = tidied(name)
    .normalize('NFKD')
    .replaceAll(/[\u0300-\u036F'`]/g, '')
    .replaceAll(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export const isNameWord = (word: string): boolean =>
  !NOT_A_NAME.test(word) && word.replace(/\d+$/, '') !== defaultTrack.name;

/** `Ada` for `Copy of Ada (1)`. */
export const withoutCopyMarks = (name: string): string =>
  name.replace(COPY_BEFORE, '').replace(COPY_AFTER, '') || name;

/** The same for `Ada`, `ada.zip` and `Ada (1)`, which are probably one person. */
export const personKey = (name: string): string =>
  withoutCopyMarks(tidied(name).replace(/\.zip$/, ''));

/** An id, for comparing. A spreadsheet takes the zeros from the front of a number, and may add some after it. */
export const idKey = (id = ''): string => tidied(id).replace(/^0*(\d+)([.,]0+)?$/, '$1');

/** True if the word is these words run together, begun at any of them: `lovelaceada`. */
function isRunTogether([word, more]: string[], words: string[]): boolean {
  if (more !== undefined) return false;
  return words.some((_, at) => word === [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** True of `Lovelace, Ada`, `ada_lovelace` and `lovelaceada`. Each is given as its words. */
export function isSameName(one: string[], other: string[]): boolean {
  if (one.length === 0) return false;
  if (one.length !== other.length) return isRunTogether(one, other) || isRunTogether(other, one);
  return one.includes(other[0]) && one.toSorted().join() === other.toSorted().join();
}

/** True if no word of a file's name could be someone else's. A number could, if people are numbered. */
export function namesNoOther(file: string[], person: string[]): boolean {
  const isNumbered = person.some((word) => /\d/.test(word));
  return file.every(
    (word) => person.includes(word) || !(isNameWord(word) || (isNumbered && /^\d/.test(word))),
  );
}

/** True if a file's name is a person's whole name, with nothing else but words such as `week2`. */
export function holdsName(file: string[], person: string[]): boolean {
  return (
    isSameName(file, person) ||
    (person.some(isNameWord) &&
      person.every((word) => file.includes(word)) &&
      namesNoOther(file, person))
  );
}

/** How much of a person's name is in some words. Only ever for a suggestion. 0 if nothing is. */
export function likeness(words: string[], person: string[]): number {
  const isPartOf = (part: string, whole: string): boolean =>
    part.length >= 3 && (whole.startsWith(part) || whole.endsWith(part));
  const isLike = (word: string): boolean =>
    words.some((it) => isPartOf(it, word) || isPartOf(word, it)) ||
    nearMiss(word, words) !== undefined;
  return person.reduce((sum, word) => sum + (words.includes(word) ? 3 : isLike(word) ? 2 : 0), 0);
}
