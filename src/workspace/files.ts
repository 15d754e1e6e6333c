import { InputError } from '../base/input-error.ts';
import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import { withoutGivenComments } from '../course/earlier-comments.ts';
import { parseSettings, type Settings } from '../course/settings.ts';
import { withoutCommand } from '../course/starter.ts';
import { wholeOf, type Work } from '../course/work.ts';
import type { Source } from '../sandbox/types.ts';
import type { Checking } from './kind.ts';
import { kindOf, otherMarkIds } from './kinds.ts';
import { textIn, type Store } from './store.ts';

export const LARGEST_EXERCISE = 200 * 1024;

export function readExercise(store: Store, work: Work, file = work.files.exercise): Source {
  try {
    if ((store.sizeOf(file) ?? 0) > LARGEST_EXERCISE) {
      return { problem: 'This file is over the limit of 200 KB for an exercise.' };
    }
    const text = textIn(store, file) ?? kindOf(work).untilWritten?.(store, work);
    if (text !== undefined) return { text };
    return { problem: `This file is missing. Get a new one with${store.howToReset(work)}` };
  } catch (error) {
    return { problem: `This file cannot be read: ${(error as Error).message}` };
  }
}

export function isSameSource(a: Source | undefined, b: Source): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function starterOf(store: Store, work: Work): string {
  return kindOf(work).starter(store, work);
}

export const withoutSpaces = (text: string): string => text.replaceAll(/\s/g, '');

export function isUntouched(store: Store, work: Work, text: string): boolean {
  const starter = starterOf(store, work);
  const isSame = (tidy: (file: string) => string): boolean =>
    withoutSpaces(tidy(withoutCommand(text))) === withoutSpaces(tidy(withoutCommand(starter)));
  // The first comparison also knows a starter whose comments an editor has wrapped or spaced anew.
  return isSame((file) => file) || isSame((file) => withoutGivenComments(file, starter));
}

const STRING_OR_COMMENT = /((["'`])(?:\\.|(?!\2)[^\\\n])*\2?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** A file's code without its comments and spaces, to tell whether two versions do the same. */
export const bareCode = (text: string): string =>
  withoutSpaces(text.replaceAll(STRING_OR_COMMENT, '$1'));

export function isFeatureText(text: string): boolean {
  const at = text.search(/\bexport\b/);
  return at !== -1 && /\bfeature\b/.test(text.slice(at));
}

/** `read` gives the version of each file that is to be checked. */
export function checkingOf(store: Store, runner: Runner, read: Checking['read']): Checking {
  return { store, runner, read, isUntouched: (work, text) => isUntouched(store, work, text) };
}

/** Checks a file as its kind says. For a part of other work, it checks the whole. */
export async function checkWith(work: Work, checking: Checking): Promise<Verdict> {
  const whole = wholeOf(work);
  const source = checking.read(whole);
  const verdict = await (kindOf(whole).check?.(whole, source, checking) ??
    checking.runner.check(whole, source));
  return work.partOf ? verdictOfPart(work, verdict) : verdict;
}

/** Checks a file of the store or, given `source`, another version of that file. */
export function checkExercise(
  store: Store,
  runner: Runner,
  work: Work,
  source = readExercise(store, work),
): Promise<Verdict> {
  const read: Checking['read'] = (it, file) =>
    it.id === work.id && !file ? source : readExercise(store, it, file);
  return checkWith(work, checkingOf(store, runner, read));
}

/** The whole's results, without what was seen of the lines of the whole's own file. */
export function verdictOfPart({ id }: Work, { status, fault, tests }: Verdict): Verdict {
  return { step: id, status, fault, tests: tests.map((it) => ({ ...it, observed: undefined })) };
}

export const aboutStray = ({ files }: Work, stray: string): string =>
  `A copy lies beside the file: ${stray}. Only ${files.exercise.split('/').at(-1)} is checked, so move your work into that.`;

/** A page still opens when workshop.json has a mistake, and says what the mistake is. */
export function settingsOrUsual(store: Store): Settings {
  try {
    return readSettings(store);
  } catch {
    return parseSettings();
  }
}

export function readSettings(store: Store): Settings {
  try {
    return parseSettings(textIn(store, 'workshop.json'), otherMarkIds);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`workshop.json: ${error.message}`);
    throw error;
  }
}
