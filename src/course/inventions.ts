// Work beyond the steps: hunts, repairs, inventions and their tests. Each is one file, and is
// described as a `Step`, so that it is edited, checked, backed up and handed in as a step is.
import type { Feature } from '../rules/feature.ts';
import { playable, setInventions, steps, urlName, type Step } from './catalogue.ts';
import { whyNotInvention } from './flag-names.ts';
import { findStep } from './step-names.ts';
import { defaultTrack } from './tracks.ts';

export const HUNTS_FOLDER = 'exercises/hunts';
export const OWN_FOLDER = 'exercises/own';

/** One object for each id, as there is for each step. */
const made = new Map<string, Step>();

function only(step: Step): Step {
  if (!made.has(step.id)) made.set(step.id, step);
  return made.get(step.id) as Step;
}

export const hunts: Step[] = steps
  .filter(({ feature }) => feature.hasHunt)
  .map((of) => ({
    ...of,
    id: `hunt${urlName(of)}`,
    kind: 'hunt',
    of,
    files: {
      ...of.files,
      exercise: `${HUNTS_FOLDER}/${of.slug}.test.ts`,
      lesson: `features/${of.track.name}/hunts/lesson.md`,
    },
  }));

export const huntOf = (step: Step): Step | undefined => hunts.find(({ of }) => of === step);

/** A copy of one of a step's bugs, which the step's tests check. `number` counts from 1. */
export function repairOf(of: Step, number: number): Step {
  const exercise = `${HUNTS_FOLDER}/${of.slug}.bug${number}.ts`;
  const id = `hunt${urlName(of)}-bug${number}`;
  return only({ ...of, id, number, kind: 'repair', of, files: { ...of.files, exercise } });
}

/** What is known of an invention before its file has been read. */
export function blankFeature(flag: string): Feature {
  const title = `${flag[0].toUpperCase()}${flag.slice(1).replaceAll('-', ' ')}`;
  const preset = defaultTrack.inventing?.preset ?? [];
  return { flag, title, rule: 'A feature of your own.', hooks: [], preset, points: 0, minutes: 0 };
}

export function inventionOf(flag: string): Step {
  const files = {
    exercise: `${OWN_FOLDER}/${flag}.ts`,
    test: `${OWN_FOLDER}/${flag}.test.ts`,
    lesson: `features/${defaultTrack.name}/inventing/lesson.md`,
    solution: '',
  };
  const names = { id: flag, flag, slug: flag, track: defaultTrack, number: 0 };
  return only({ ...names, kind: 'invention', feature: blankFeature(flag), files });
}

export function testsOf(of: Step): Step {
  return only({
    ...of,
    id: `${of.id}.test`,
    kind: 'tests',
    of,
    files: { ...of.files, exercise: of.files.test },
    get feature() {
      return of.feature;
    },
  });
}

/** True of a file that holds tests, and fills no hook. */
export const holdsTests = ({ kind }: Step): boolean => kind === 'hunt' || kind === 'tests';

/** For an invention's tests, the invention. Anything else stands for itself. */
export const ownerOf = (step: Step): Step => (step.kind === 'tests' ? (step.of as Step) : step);

/** Whose file plays in the game while a step is open. A hunt shows the solution. */
export function playedFor(step: Step): Step | undefined {
  return step.kind === 'hunt' ? undefined : ownerOf(step);
}

/** The step or extra that a file is, or would be. */
export function stepOfFile(file: string): Step | undefined {
  const [, folder, name, ending] = /^(.+)\/([^/.]+)(?:\.(test|bug[1-9]\d?))?\.ts$/.exec(file) ?? [];
  if (folder === HUNTS_FOLDER) {
    const hunt = hunts.find(({ slug }) => slug === name);
    if (!hunt?.of || !ending) return undefined;
    return ending === 'test' ? hunt : repairOf(hunt.of, Number(ending.slice(3)));
  }
  if (folder !== OWN_FOLDER) return steps.find(({ files }) => files.exercise === file);
  if (whyNotInvention(name) || ending?.startsWith('bug')) return undefined;
  return ending ? testsOf(inventionOf(name)) : inventionOf(name);
}

let present: Step[] = [];

/** Says which extras this student has. An invention that is not among `features` stays as it was. */
export function knowExtras(extras: Step[], features: Feature[] = []): void {
  present = extras;
  for (const feature of features) inventionOf(feature.flag).feature = feature;
  setInventions(extras.filter(({ kind }) => kind === 'invention'));
}

/** The same, for a thread or a built game, which have no files to look at. */
export function knowInventions(features: Feature[]): void {
  knowExtras(
    features.map(({ flag }) => inventionOf(flag)),
    features,
  );
}

export const inventions = (): Step[] => playable().slice(steps.length);

/** Like `findStep`, but also reads `hunt7`, `my-flag`, and the name or path of an extra's file. */
export function findWork(typed: string): Step | undefined {
  const name = typed.trim().toLowerCase().replaceAll('\\', '/');
  const id = name.replace(/^hunt[\s_-]*(?:step)?0*(?=\d)/, 'hunt');
  const isFile = ({ files }: Step): boolean =>
    name.includes('/') && `/${name}`.endsWith(files.exercise.slice('exercises'.length));
  return (
    [...hunts, ...present].find((it) => it.id === id || `${it.id}.ts` === id || isFile(it)) ??
    findStep(typed)
  );
}
