import { closest, distance } from 'fastest-levenshtein';

export function nearest(word: string, choices: readonly string[]): string {
  const typed = word.slice(0, 60).toLowerCase();
  const begun = typed.length >= 3 && choices.find((it) => it.toLowerCase().startsWith(typed));
  return begun || closest(word.slice(0, 60), choices);
}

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
