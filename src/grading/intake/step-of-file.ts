import { steps } from '../../course/catalogue.ts';
import { findStep } from '../../course/step-names.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import { workOfFile } from '../../workspace/kinds.ts';
import { senderOf } from '../sites/sites.ts';
import { isNameWord, withoutCopyMarks, wordsOf } from '../who/names.ts';

/** `.ts`, and what Notepad and hidden extensions make of it. */
const ENDING = /\.ts(\.ts|\.txt)?$/i;
const NOT_AN_EXERCISE = /\.(test|spec|d)\b/i;
/** Google Forms puts the student after a file's name. */
const FORMS_MARK = / - (.+)$/;

/** Longest first, so that a flag is never mistaken for one that begins it. */
const patterns = steps
  .toSorted((a, b) => b.flag.length - a.flag.length)
  .map((step) => {
    const flag = step.flag.replaceAll(/\W/g, '[-_ ]?');
    const number = String.raw`(?:${step.track.prefix}[-_ ]?)?0*${step.number}`;
    return {
      step,
      pattern: new RegExp(String.raw`^(|.*?(?:\D|(?=\D)))${number}[-_ ]*${flag}(?![a-z])`, 'i'),
    };
  });

function stemOf(name: string): string | undefined {
  return ENDING.test(name) && !NOT_AN_EXERCISE.test(name) ? name.replace(ENDING, '') : undefined;
}

export const isRepair = (name: string): boolean => /\.bug\d+\b/i.test(name);

/** The work beyond the steps that a file is, which only its folder can tell. */
export function extraOfPath(path: string): Work | undefined {
  const [folder, name] = ['', ...path.toLowerCase().split('/')].slice(-2);
  const work = workOfFile(`exercises/${folder}/${name}`);
  return work && !isStep(work) ? work : undefined;
}

/** The step whose number and flag are in a file's name, and the words that come before them. */
export function stepInName(name: string): { step: Step; before: string } | undefined {
  const stem = stemOf(name) ?? '';
  for (const { step, pattern } of patterns) {
    const before = pattern.exec(stem)?.[1];
    if (before !== undefined) return { step, before };
  }
  return undefined;
}

/** The step of a file that was renamed to `step7.ts` or `wraparound.ts`. */
export function stepOfShortName(name: string): Step | undefined {
  const stem = withoutCopyMarks(stemOf(senderOf(name)?.original ?? name) ?? '').replace(
    FORMS_MARK,
    '',
  );
  // Backups are named 001.ts, 002.ts and so on.
  if (!stem || /^\d+$/.test(stem)) return undefined;
  // Canvas numbers a name that is sent again.
  return findStep(stem) ?? findStep(stem.replace(/([a-z]\d*)-\d+$/i, '$1'));
}

/** The student whose name is part of a step file's own: before the step, after it, or both. */
export function ownerInName(name: string): string | undefined {
  const stem = withoutCopyMarks(stemOf(name) ?? '');
  const named = stepInName(`${stem}.ts`);
  if (!named && !stepOfShortName(name)) return undefined;
  const after = FORMS_MARK.exec(stem.slice(named?.before.length))?.[1];
  const isAfter = after && !stepInName(`${after}.ts`) && !findStep(after);
  const parts = [named?.before.replace(/[-_ .]+$/, ''), isAfter && after]
    .filter(Boolean)
    .map(String);
  // `Week 2` is not a part of anyone's name, though a number by itself may be all of it.
  const names = parts.filter((it) => wordsOf(it).some(isNameWord) || !/\p{L}/u.test(it));
  return (names.length > 0 ? names : parts).join(' - ') || undefined;
}
