// Work that is lifted from a handout's solutions, or shared between students. No mark depends on it.
import type { Step } from '../../course/work.ts';
import type { Mark } from '../marking/mark.ts';
import type { Materials } from '../marking/materials.ts';
import { stepOf } from '../marking/rubric.ts';
import { starterOf } from '../../workspace/files.ts';
import { projectText } from '../../workspace/store.ts';
import { fingerprintsOf, type Fingerprints } from './fingerprints.ts';
import { pairsIn } from './pairs.ts';

/** A lifted file has `surely` many telltales, or half of its step's if those are at `least` many. */
const LIFTED = { surely: 30, least: 12 };
/** The evidence, over all steps, at which a pair is listed. docs/marks.md has the trial. */
const ENOUGH_EVIDENCE = 55;

/** All that is kept of one student's file for one step. */
export interface Prints {
  /** The fingerprints that the course did not hand out. */
  own: number[];
  isLifted: boolean;
}

export interface Copy {
  /** Places in the roster. Without `other`, the source is the handout's solutions. */
  student: number;
  other?: number;
  /** The strongest first. */
  steps: Step[];
}

/** What is known of a step before any student's work is seen. */
export interface Background {
  /** The starter, and the code in the lesson, its hints and the reference. */
  given: Set<number>;
  starter: string;
  minified: Fingerprints & { text: string };
  /** What the minified solution has, and the readable one lacks. */
  telltales: Set<number>;
}

/** With lists in place of sets, so that a cache can keep it. */
type PlainBackground = Omit<Background, 'given' | 'telltales'> &
  Record<'given' | 'telltales', number[]>;

async function readBackground(
  step: Step,
  { store, minifiedSolution }: Materials,
): Promise<PlainBackground> {
  const pages = [step.files.lesson, ...step.track.reference]
    .map((file) => projectText(store, file))
    .join('\n');
  const snippets = [...pages.matchAll(/^ *```ts\n([^]*?)^ *```/gm)].map(([, code]) =>
    fingerprintsOf(code, true),
  );
  const starter = starterOf(store, step);
  const given = new Set([fingerprintsOf(starter), ...snippets].flatMap((it) => it.hashes));
  const readable = new Set(fingerprintsOf(projectText(store, step.files.solution)).hashes);
  const text = await minifiedSolution(step);
  const minified = { ...fingerprintsOf(text), text };
  return {
    given: [...given],
    starter,
    minified,
    telltales: minified.hashes.filter((it) => !given.has(it) && !readable.has(it)),
  };
}

/** Reads a class's files, and so works out each step's background only once. */
export interface CopyFinder {
  backgroundOf(this: void, step: Step): Promise<Background>;
  printsOf(this: void, mark: Mark): Promise<Prints | undefined>;
}

export function createCopyFinder(materials: Materials): CopyFinder {
  const backgrounds = new Map<Step, Promise<Background>>();
  function backgroundOf(step: Step): Promise<Background> {
    const background =
      backgrounds.get(step) ??
      materials
        .cache(['background', step.id], () => readBackground(step, materials))
        .then((it) => ({ ...it, given: new Set(it.given), telltales: new Set(it.telltales) }));
    backgrounds.set(step, background);
    return background;
  }
  return {
    backgroundOf,
    async printsOf({ step: graded, work, tests }) {
      const step = stepOf(graded);
      // Only a file that the checker has read to the end, as nothing here could stop a parse that hangs.
      if (!step || tests.length === 0 || !work || !('text' in work)) return undefined;
      return materials.cache(['prints', step.id, work.text], async () =>
        printsIn(work.text, await backgroundOf(step)),
      );
    },
  };
}

export function printsIn(text: string, { given, minified, telltales }: Background): Prints {
  const { hashes, withHabit, names } = fingerprintsOf(text);
  const own = [...new Set(hashes)].filter((it) => !given.has(it));
  const told = own.filter((it) => telltales.has(it));
  const enough = Math.min(LIFTED.surely, Math.max(LIFTED.least, telltales.size / 2));
  // A minifier also drops variables and joins conditions, as any student might. That alone tells nothing.
  const isTold = told.length >= enough && told.some((it) => withHabit.includes(it));
  const isLifted = isTold || (names !== '' && names === minified.names);
  return { own, isLifted };
}

/** `prints` is by student, and then by step. Lifted work comes first, and then the largest shares. */
export function findCopies(prints: (Prints | undefined)[][], steps: Step[]): Copy[] {
  const lifted = prints.map((files, student) => ({
    student,
    steps: steps.filter((_, at) => files[at]?.isLifted).toReversed(),
  }));
  const found = steps.flatMap((step, at) => {
    const files = prints.map(({ [at]: file }) => (file && !file.isLifted ? file.own : []));
    return pairsIn(files).map((pair) => ({ step, ...pair }));
  });
  const shared = new Map<string, Copy & { evidence: number }>();
  for (const { step, student, other, evidence } of found.sort((a, b) => b.evidence - a.evidence)) {
    const copy = shared.get(`${student} ${other}`) ?? { student, other, steps: [], evidence: 0 };
    copy.steps.push(step);
    copy.evidence += evidence;
    shared.set(`${student} ${other}`, copy);
  }
  const pairs = [...shared.values()]
    .filter((it) => it.evidence >= ENOUGH_EVIDENCE)
    .sort((a, b) => b.evidence - a.evidence);
  return [...lifted.filter((it) => it.steps.length > 0), ...pairs];
}
