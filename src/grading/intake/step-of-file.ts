import { steps } from '../../course/catalogue.ts';
import { findStep } from '../../course/step-names.ts';
import { isStep, type Step, type Work } from '../../course/work.ts';
import { workOfFile } from '../../workspace/kinds.ts';

/** `.ts`, and what Notepad and hidden extensions make of it. */
const ENDING = /\.ts(\.ts|\.txt)?$/i;
const NOT_AN_EXERCISE = /\.(test|spec|d)\b/i;
/** What a browser, a file manager or a course site adds to the name of a copy. */
const COPY_MARK = /( ?\(\d+\)|[ _-]+copy( \d+)?)+$/i;

/** Canvas puts the student, and a number for the file, in front of its name. */
const CANVAS_MARK = /^([^_]+)_(?:LATE_)?(\d+)_\d+_/;
/** What the other sites put there. */
const SITE_MARK =
  /^(.*_attempt_[\d-]+_|.*_assignsubmission_file_|\d+-\d+ - .* - |(LATE_)?anon_[A-Za-z\d]+_\d+_)/;
/** Google Forms puts the student after it. */
const FORMS_MARK = / - (.+)$/;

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
    const at = stem.search(pattern);
    if (at >= 0) return { step, before: stem.slice(0, at) };
  }
  return undefined;
}

/** The step of a file that was renamed to `step7.ts` or `wraparound.ts`. */
export function stepOfShortName(name: string): Step | undefined {
  const stem = stemOf(name)
    ?.replace(COPY_MARK, '')
    .replace(CANVAS_MARK, '')
    .replace(SITE_MARK, '')
    .replace(FORMS_MARK, '');
  // Backups are named 001.ts, 002.ts and so on.
  if (!stem || /^\d+$/.test(stem)) return undefined;
  // Canvas numbers a name that is sent again.
  return findStep(stem) ?? findStep(stem.replace(/(?<=[a-z]\d*)-\d+$/i, ''));
}

/** The student whose name is part of a step file's own. */
export function ownerInName(name: string): string | undefined {
  const named = stepInName(name);
  if (!named && !stepOfShortName(name)) return undefined;
  const stem = (stemOf(name) ?? '').replace(COPY_MARK, '');
  const canvas = CANVAS_MARK.exec(stem);
  if (canvas) return `${canvas[1]}_${canvas[2]}`;
  const after = FORMS_MARK.exec(stem)?.[1];
  const isAfter = after && !stepInName(`${after}.ts`) && !findStep(after);
  return named?.before.replace(/[-_ .]+$/, '') || (isAfter ? after : undefined);
}
