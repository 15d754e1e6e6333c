// The one path through a course: each step, after the warm-ups that lead to it.
import type { Catalogue } from './catalogue.ts';
import { courseSteps, type Settings } from './settings.ts';
import { isStep, type Step, type Work } from './work.ts';

/** The catalogue with each warm-up placed before the first step that needs it, as 1a, 1b and so on. */
export function withPath(catalogue: Catalogue, settings: Settings): Catalogue {
  const course = settings.warmUps ? courseSteps(settings) : [];
  const counts = new Map<Step, number>();
  const work = catalogue.work.map((piece): Work => {
    const leadsTo = !piece.leadsTo && course.find(({ flag }) => piece.neededBy?.includes(flag));
    if (!leadsTo) return piece;
    const earlier = counts.get(leadsTo) ?? 0;
    counts.set(leadsTo, earlier + 1);
    const urlName = `${leadsTo.urlName}${lettersFor(earlier)}`;
    return { ...piece, leadsTo, urlName, heading: `${piece.heading} ${urlName}` };
  });
  return { ...catalogue, work };
}

/** a to z, and then aa. */
function lettersFor(count: number): string {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (count % 26));
  return count < 26 ? letter : `${lettersFor(Math.floor(count / 26) - 1)}${letter}`;
}

export function pathThrough(catalogue: Catalogue, settings: Settings, hasWarmUps = true): Work[] {
  const { work } = withPath(catalogue, settings);
  const leadingTo = (step: Step): Work[] =>
    hasWarmUps ? work.filter(({ leadsTo }) => leadsTo === step) : [];
  return courseSteps(settings).flatMap((step) => [...leadingTo(step), step]);
}

/**
 * Where to go after `current`: the first thing on the path that is still to do, looking from there
 * to the end and then from the start. A warm-up is no longer to do once its step is solved.
 */
export function nextOnPath(path: Work[], solved: string[], current?: Work): Work | undefined {
  const isToDo = (work: Work): boolean =>
    !solved.includes(work.id) &&
    !(work.leadsTo && !work.leadsTo.feature.given && solved.includes(work.leadsTo.id));
  const place = (work?: Work): number => path.findIndex(({ id }) => id === work?.id);
  const from = Math.max(place(current), place(current?.step), place(current?.leadsTo) - 1);
  const after = path.slice((place(current) >= 0 ? place(current) : from) + 1);
  return (
    // A step 0 passes untouched, but the warm-ups before it still lead there.
    after.find((work) => isToDo(work) || (work === current?.leadsTo && work.feature.given)) ??
    path.find((work) => isToDo(work) && isStep(work))
  );
}

/** Where a student who comes back should go on: at the first thing to do after their furthest start. */
export function placeOnPath(path: Work[], solved: string[]): Work | undefined {
  const isDone = ({ id, feature }: Work): boolean => solved.includes(id) && !feature.given;
  const firstStepToDo = path.findIndex((it) => isStep(it) && !solved.includes(it.id));
  const last = path.slice(0, firstStepToDo < 0 ? undefined : firstStepToDo).findLast(isDone);
  return last || path.some(isDone) ? nextOnPath(path, solved, last) : path[0];
}
