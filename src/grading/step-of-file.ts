import { steps, type Step } from '../workshop/catalogue.ts';
import { findStep } from '../workshop/names.ts';

/** `.ts`, and what Notepad and hidden extensions make of it. */
const ENDING = /\.ts(\.ts|\.txt)?$/i;
const NOT_AN_EXERCISE = /\.(test|spec|d)\b/i;
/** What a browser, a file manager or a course site adds to the name of a copy. */
const COPY_MARK = /( ?\(\d+\)|[ _-]+copy( \d+)?)+$/i;

/** Longest first, so that a flag is never mistaken for one that begins it. */
const patterns = steps
  .toSorted((a, b) => b.flag.length - a.flag.length)
  .map((step) => {
    const flag = step.flag.replaceAll(/\W/g, '[-_ ]?');
    const number = String.raw`(?:${step.track.prefix}[-_ ]?)?(?<!\d)0*${step.number}`;
    return { step, pattern: new RegExp(`${number}[-_ ]*${flag}(?![a-z])`, 'i') };
  });

function stemOf(name: string): string | undefined {
  return ENDING.test(name) && !NOT_AN_EXERCISE.test(name) ? name.replace(ENDING, '') : undefined;
}

/** The step whose number and flag are in a file's name, and the words that come before them. */
export function stepInName(name: string): { step: Step; before: string } | undefined {
  const stem = stemOf(name) ?? '';
  for (const { step, pattern } of patterns) {
    const at = stem.search(pattern);
    if (at >= 0) return { step, before: stem.slice(0, at) };
  }
  return undefined;
}

/** The step of a file that was renamed to `step7.ts` or `wraparound.ts`. */
export function stepOfShortName(name: string): Step | undefined {
  const stem = stemOf(name)?.replace(COPY_MARK, '');
  // Backups are named 001.ts, 002.ts and so on.
  return stem && !/^\d+$/.test(stem) ? findStep(stem) : undefined;
}
