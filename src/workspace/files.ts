import { InputError } from '../base/input-error.ts';
import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import { testsOf } from '../course/inventions.ts';
import { parseSettings, type Settings } from '../course/settings.ts';
import { starterFrom, withoutCommand } from '../course/starter.ts';
import type { Source } from '../sandbox/types.ts';
import { bugsOf } from '../kinds/hunt/bugs.ts';
import { extraStarter, textUntilWritten } from './extra-starters.ts';
import { projectText, textIn, type Store } from './store.ts';

export const LARGEST_EXERCISE = 200 * 1024;

export function readExercise(store: Store, step: Step, file = step.files.exercise): Source {
  try {
    if ((store.sizeOf(file) ?? 0) > LARGEST_EXERCISE) {
      return { problem: 'This file is over the limit of 200 KB for an exercise.' };
    }
    const text = textIn(store, file) ?? textUntilWritten(store, step);
    if (text !== undefined) return { text };
    return { problem: `This file is missing. Get a new one with${store.howToReset(step)}` };
  } catch (error) {
    return { problem: `This file cannot be read: ${(error as Error).message}` };
  }
}

export function isSameSource(a: Source | undefined, b: Source): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A handout has no readable solutions to make starters from, so it carries them in this folder. */
const STARTERS_FOLDER = 'starters';

export function starterFile(step: Step): string {
  return `${STARTERS_FOLDER}/${step.track.name}/${step.slug}.txt`;
}

export function isHandout(store: Store): boolean {
  return store.list(STARTERS_FOLDER).length > 0;
}

export function starterOf(store: Store, step: Step): string {
  if (step.kind) return extraStarter(store, step);
  return isHandout(store)
    ? projectText(store, starterFile(step))
    : starterFrom(projectText(store, step.files.solution), step.track.name);
}

export const withoutSpaces = (text: string): string => text.replaceAll(/\s/g, '');

export function isUntouched(store: Store, step: Step, text: string): boolean {
  const [given, starter] = [text, starterOf(store, step)].map((it) =>
    withoutSpaces(withoutCommand(it)),
  );
  return given === starter;
}

/** The runner's verdict, except that a starter that fails is only not started. */
export async function checkExercise(
  store: Store,
  runner: Runner,
  step: Step,
  source: Source,
): Promise<Verdict> {
  if (step.kind) return checkExtra(store, runner, step, source);
  const verdict = await runner.check(step, source);
  const isStarter =
    verdict.status === 'failed' && 'text' in source && isUntouched(store, step, source.text);
  return isStarter ? { ...verdict, status: 'not-started', stray: strayCopy(store, step) } : verdict;
}

/** An invention and its tests are checked together, whichever of the two is asked about. */
async function checkExtra(
  store: Store,
  runner: Runner,
  step: Step,
  source: Source,
): Promise<Verdict> {
  const of = step.of as Step;
  if (step.kind === 'hunt') {
    const bugs = bugsOf(store, of).map(({ text }) => text);
    if (bugs.length === 0) throw new InputError(`${of.id} has no wrong answers to hunt.`);
    return runner.check(step, source, { bugs });
  }
  if (step.kind === 'invention')
    return runner.check(step, source, { written: readExercise(store, testsOf(step)) });
  if (step.kind === 'repair') return runner.check(step, source);
  const { status, fault, tests } = await runner.check(of, readExercise(store, of), {
    written: source,
  });
  // What was seen of the invention's lines is not about this file's.
  return {
    step: step.id,
    status,
    fault,
    tests: tests.map((it) => ({ ...it, observed: undefined })),
  };
}

/** A file such as `01-head-color (1).ts`, as "Save as" or a download makes, with something written in it. */
function strayCopy(store: Store, step: Step): string | undefined {
  const own = step.files.exercise;
  return [`exercises/${step.track.name}`, 'exercises']
    .flatMap((folder) =>
      store.list(folder).map((name) => ({ name: name.toLowerCase(), file: `${folder}/${name}` })),
    )
    .find(({ name, file }) => {
      if (file === own || !name.includes(step.slug) || !/^[^.].*\.([jt]sx?|txt)$/.test(name))
        return false;
      const source = readExercise(store, step, file);
      return 'text' in source && !isUntouched(store, step, source.text);
    })?.file;
}

export const aboutStray = (step: Step, stray: string): string =>
  `A copy lies beside the file: ${stray}. Only ${step.slug}.ts is checked, so move your work into that.`;

export function readSettings(store: Store): Settings {
  try {
    return parseSettings(textIn(store, 'workshop.json'));
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`workshop.json: ${error.message}`);
    throw error;
  }
}
