import { closest } from 'fastest-levenshtein';

export function nearest(word: string, choices: readonly string[]): string {
  const typed = word.slice(0, 60).toLowerCase();
  const begun = typed.length >= 3 && choices.find((it) => it.toLowerCase().startsWith(typed));
  return begun || closest(word.slice(0, 60), choices);
}
