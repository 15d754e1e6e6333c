// A handout holds no exercise files, so unzipping a newer one over it replaces no work. They are made here.
import { steps } from '../course/catalogue.ts';
import { withoutCommand } from '../course/starter.ts';
import { readExercise, starterOf, withoutSpaces } from '../workspace/files.ts';
import { textIn, type Store } from '../workspace/store.ts';
import { digestOf } from './current-edition.ts';

/** Where each starter is noted as it is laid out, to tell later whether the student has changed it. */
const LAID_OUT = '.backups/starters-v1';

/** The digests of the starters in handouts that came with their exercise files, and so noted none. */
const UNNOTED = `c0cbaea52a33 3c8f20a8477a bf1bf382bf5b 44a551840af6 fb3adb2f8a84 f18654836799
  2303c64b272a 9ba1f775d6e7 1849090faedd 2842161b0416 abbc4d18a6e4 bb1966836001
  3f6d1fb76fd1 92de16e1ce57 d3c310d90cc7 c344a89fc9fa e39b4108ac51 1c27a694d321
  1309c5f1079d 76be694bda8e 1adf437793f7 64de01959bcd 6407f0f60704 c297169f532e
  1e636a01bf0c 4a912ddb6d9f 40bd6a46a26d 066cecfa1635 161be61afcbb 242d95f9e170
  a97e06aa5ee6 979abe034f26 62aaebfa4d67 8de95ff64a2d 0eb9692e11a2`.split(/\s+/);

const digestOfCode = (text: string): string => digestOf(withoutSpaces(withoutCommand(text)));

/** Makes the files that are missing, and brings untouched ones up to date. Gives what to tell the student. */
export function layOutStarters(store: Store): string[] {
  return steps.flatMap((step) => {
    const [starter, note] = [starterOf(store, step), `${LAID_OUT}/${step.id}.txt`];
    const before = textIn(store, note);
    const isMissing = store.sizeOf(step.files.exercise) === undefined;
    if (!isMissing && before === starter) return [];

    const source = isMissing ? undefined : readExercise(store, step);
    const held = source && 'text' in source ? digestOfCode(source.text) : '';
    const isUntouched =
      before === undefined ? UNNOTED.includes(held) : held === digestOfCode(before);
    const isStale = isUntouched && held !== digestOfCode(starter);
    if (isMissing || isStale) store.write(step.files.exercise, starter);
    store.write(note, starter);
    if (isStale) return [`${step.files.exercise} is brought up to date.`];
    const isPassedOver =
      !isMissing && before !== undefined && digestOfCode(before) !== digestOfCode(starter);
    return isPassedOver
      ? [
          `${step.id} has a new starter. Your work is kept. To start from the new one${store.howToReset(step)}`,
        ]
      : [];
  });
}
