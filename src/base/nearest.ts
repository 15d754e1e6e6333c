import { distance } from 'fastest-levenshtein';

const lettersOf = (word: string): string => word.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
const sorted = (word: string): string => word.split('').sort().join('');

/** The choice that a word is surely a slip for, if any: by capitals, dashes, or a letter or two. */
export function nearMiss(word: string, choices: Iterable<string>): string | undefined {
  const typed = lettersOf(word.slice(0, 60));
  let best: { choice?: string; slips: number } = { slips: Infinity };
  for (const choice of choices) {
    const meant = lettersOf(choice);
    const edits = distance(typed, meant);
    // Two letters that have changed places are one slip.
    const slips = edits === 2 && sorted(typed) === sorted(meant) ? 1 : edits;
    const length = Math.max(typed.length, meant.length);
    const allowed = length < 4 ? 0 : length < 8 ? 1 : 2;
    if (meant && choice !== word && slips <= allowed && slips < best.slips)
      best = { choice, slips };
  }
  return best.choice;
}

/** A near miss, or else the only choice that the word is the beginning of. */
export function likely(word: string, choices: readonly string[]): string | undefined {
  const typed = lettersOf(word.slice(0, 60));
  const begun = typed.length < 2 ? [] : choices.filter((it) => lettersOf(it).startsWith(typed));
  return (
    nearMiss(word, choices) ??
    begun.find((it) => lettersOf(it).length <= typed.length + 1) ??
    (typed.length > 2 && begun.length === 1 ? begun[0] : undefined)
  );
}

/** A sentence that offers the likely choice. A far guess misleads, so failing that it gives them all. */
export function didYouMean(
  word: string,
  choices: readonly string[],
  otherwise = `The choices are ${choices.join(', ')}.`,
): string {
  const guess = likely(word, choices);
  return guess ? `Did you mean ${guess}?` : otherwise;
}
