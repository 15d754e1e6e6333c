// A repair is a copy of a bug that the student has caught. The tests of the hunted step check it.
import type { Verdict } from '../../checker/verdict.ts';
import type { Step, Work } from '../../course/work.ts';
import type { Kind } from '../../workspace/kind.ts';
import type { Store } from '../../workspace/store.ts';
import { bugHint, bugOf } from '../hunt/bugs.ts';
import { catchesIn, hunts, HUNTS_FOLDER, type Hunt } from '../hunt/hunts.ts';

export interface Repair extends Work {
  step: Step;
  /** Which of the hunt's bugs it is, counting from 1. */
  bug: number;
}

export function repairOf({ id: huntId, step }: Hunt, bug: number): Repair {
  const id = `${huntId}-bug${bug}`;
  return {
    kind: 'repair',
    holds: 'hooks',
    id,
    urlName: id,
    heading: `Bug ${bug} of hunt ${step.number}`,
    track: step.track,
    flag: step.flag,
    feature: step.feature,
    step,
    bug,
    files: { ...step.files, exercise: `${HUNTS_FOLDER}/${step.slug}.bug${bug}.ts` },
  };
}

export const kind: Kind<Repair> = {
  folders: [HUNTS_FOLDER],
  offered: [],

  ofFile(file) {
    const [, start, bug] = /^(.+)\.bug([1-9]\d?)\.ts$/.exec(file) ?? [];
    const hunt = hunts.find(({ step }) => start === `${HUNTS_FOLDER}/${step.slug}`);
    return hunt && repairOf(hunt, Number(bug));
  },

  starter(store, { id, step, bug }) {
    const code = bugOf(store, step, bug)
      .text.replace(`-- ${step.id}\n`, `-- ${id}\n`)
      .replace(/\?step=\w+/, `?step=${id}`);
    return `// This is bug ${bug} of ${step.id}. Find its mistake, and repair it.\n//\n${code}`;
  },

  /** Its one hint says what the bug does wrong. */
  lesson: (store, { step, bug }, { intro }) => ({ intro, hints: [bugHint(store, step, bug)] }),
};

/** Why a bug's code is still hidden, given the verdicts of its hunt and of the hunted step. */
export function whyHidden(
  bug: number,
  hunt: Verdict,
  step: Verdict | undefined,
): string | undefined {
  if (!catchesIn(hunt)[bug - 1]) return `Catch bug ${bug} first.`;
  return step?.status === 'passed'
    ? undefined
    : "A bug's code is nearly the answer, so it stays hidden until you have solved the step.";
}

/** Writes the bug's code to a file of its own, unless that file is there already. */
export function openBug(store: Store, hunt: Hunt, bug: number): Repair {
  const repair = repairOf(hunt, bug);
  const { exercise } = repair.files;
  if (store.sizeOf(exercise) === undefined) store.write(exercise, kind.starter(store, repair));
  return repair;
}
