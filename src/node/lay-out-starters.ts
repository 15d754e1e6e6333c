// A handout holds no exercise files, so unzipping a newer one over it replaces no work. They are made here.
import { steps } from '../course/catalogue.ts';
import { withoutCommand } from '../course/starter.ts';
import { readExercise, starterOf, withoutSpaces } from '../workspace/files.ts';
import { textIn, type Store } from '../workspace/store.ts';

/** Where each starter is noted as it is laid out, to tell later whether the student has changed it. */
const LAID_OUT = '.backups/starters-v1';

const codeOf = (text: string): string => withoutSpaces(withoutCommand(text));

/** Makes the files that are missing, and brings untouched ones up to date. Gives what to tell the student. */
export function layOutStarters(store: Store): string[] {
  return steps.flatMap((step) => {
    const [starter, note] = [starterOf(store, step), `${LAID_OUT}/${step.id}.txt`];
    const oldStarter = textIn(store, note);
    const isMissing = store.sizeOf(step.files.exercise) === undefined;
    if (!isMissing && oldStarter === starter) return [];

    const source = readExercise(store, step);
    const holds = (text: string): boolean =>
      'text' in source && codeOf(source.text) === codeOf(text);
    const isBehind =
      !isMissing &&
      oldStarter !== undefined &&
      codeOf(oldStarter) !== codeOf(starter) &&
      !holds(starter);
    const isReplaced = isBehind && holds(oldStarter);
    // The note is written last, so that after a failed write the next command does this again.
    if (isMissing || isReplaced) store.write(step.files.exercise, starter);
    store.write(note, starter);
    if (isReplaced) return [`${step.files.exercise} is brought up to date.`];
    return isBehind
      ? [
          `${step.id} has a new starter. Your work is kept. To start from the new one${store.howToReset(step)}`,
        ]
      : [];
  });
}
