// Work that is lifted from a handout's solutions, or shared between students. No mark depends on it.
import type { Step } from '../../course/work.ts';
import type { Mark } from '../marking/mark.ts';
import type { Materials } from '../marking/materials.ts';
import { stepOf } from '../marking/rubric.ts';
import { starterOf } from '../../workspace/files.ts';
import { projectText } from '../../workspace/store.ts';
import { fingerprintsOf, type Fingerprints } from './fingerprints.ts';

/** A step is lifted if it has this many of the minifier's own fingerprints, or fewer that are half of them. */
const LIFTED = { surely: 30, least: 12 };
/**
 * Right answers share a few rare fingerprints by chance, so only those past `byChance` are evidence.
 * They count in files that are nearly the same, or when there are `many`. docs/grading.md has the trial.
 */
const SHARED = { byChance: 35, nearlySame: 0.9, many: 130, evidence: 55 };
/** Among so few, the natural answer is rare too. */
const SMALL_CLASS = { size: 15, byChance: 55 };

/** All that is kept of one student's file for one step. */
export interface Prints {
  /** Those that the course did not hand out. */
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
  minified: Fingerprints & { text: string };
  /** What the minified solution has, and the readable one lacks. */
  telltales: Set<number>;
}

async function readBackground(
  step: Step,
  { store, minifiedSolution }: Materials,
): Promise<Background> {
  const pages = [step.files.lesson, ...step.track.reference]
    .map((file) => projectText(store, file))
    .join('\n');
  const snippets = [...pages.matchAll(/^ *```ts\n([^]*?)^ *```/gm)].map(([, code]) =>
    fingerprintsOf(code, true),
  );
  const given = new Set(
    [fingerprintsOf(starterOf(store, step)), ...snippets].flatMap((it) => it.hashes),
  );
  const readable = new Set(fingerprintsOf(projectText(store, step.files.solution)).hashes);
  const text = await minifiedSolution(step);
  const minified = { ...fingerprintsOf(text), text };
  return {
    given,
    minified,
    telltales: new Set(minified.hashes.filter((it) => !given.has(it) && !readable.has(it))),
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
    const background = backgrounds.get(step) ?? readBackground(step, materials);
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
  const { hashes, names } = fingerprintsOf(text);
  const own = [...new Set(hashes)].filter((it) => !given.has(it));
  const told = own.filter((it) => telltales.has(it)).length;
  const isTold = told >= Math.min(LIFTED.surely, Math.max(LIFTED.least, telltales.size / 2));
  const isLifted = isTold || (names !== '' && names === minified.names);
  return { own, isLifted };
}

/** The pairs who share enough of what few others have, with the evidence for it. */
function pairsIn(files: (Prints | undefined)[]): [student: number, other: number, count: number][] {
  const holders = new Map<number, number[]>();
  for (const [student, file] of files.entries()) {
    for (const hash of file && !file.isLifted ? file.own : [])
      (holders.get(hash) ?? holders.set(hash, []).get(hash))?.push(student);
  }
  const mostHolders = Math.max(2, Math.sqrt(files.length));
  const byChance = files.length < SMALL_CLASS.size ? SMALL_CLASS.byChance : SHARED.byChance;
  const rare = new Map<number, number>();
  for (const students of holders.values()) {
    if (students.length > mostHolders) continue;
    for (const [at, student] of students.entries()) {
      for (const other of students.slice(at + 1)) {
        const pair = student * files.length + other;
        rare.set(pair, (rare.get(pair) ?? 0) + 1);
      }
    }
  }
  return [...rare].flatMap(([pair, count]): [number, number, number][] => {
    const [student, other] = [Math.floor(pair / files.length), pair % files.length];
    if (count <= byChance) return [];
    const [one, two] = [student, other].map((it) => new Set(files[it]?.own));
    const common = [...one].filter((it) => two.has(it)).length;
    const isAlike =
      count >= SHARED.many || common >= SHARED.nearlySame * Math.min(one.size, two.size);
    return isAlike ? [[student, other, count - byChance]] : [];
  });
}

/** `prints` is by student, and then by step. Lifted work comes first, and then the largest shares. */
export function findCopies(prints: (Prints | undefined)[][], steps: Step[]): Copy[] {
  const lifted = prints.map((files, student) => ({
    student,
    steps: steps.filter((_, at) => files[at]?.isLifted).toReversed(),
  }));
  const found = steps.flatMap((step, at) =>
    pairsIn(prints.map((files) => files[at])).map((pair) => ({ step, pair })),
  );
  const shared = new Map<string, Copy & { evidence: number }>();
  for (const { step, pair } of found.sort((a, b) => b.pair[2] - a.pair[2])) {
    const [student, other, evidence] = pair;
    const copy = shared.get(`${student} ${other}`) ?? { student, other, steps: [], evidence: 0 };
    copy.steps.push(step);
    copy.evidence += evidence;
    shared.set(`${student} ${other}`, copy);
  }
  const pairs = [...shared.values()]
    .filter((it) => it.evidence >= SHARED.evidence)
    .sort((a, b) => b.evidence - a.evidence);
  return [...lifted.filter((it) => it.steps.length > 0), ...pairs];
}
