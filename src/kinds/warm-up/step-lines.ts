// A step's own lines, mixed up, are the last help for a student who is stuck. They are nearly the
// answer, so a handout has them only if it keeps the last hint.
import { steps } from '../../course/catalogue.ts';
import { splitLesson } from '../../course/lesson.ts';
import type { Settings } from '../../course/settings.ts';
import { regionsOf, withoutMarkers } from '../../course/starter.ts';
import type { Step } from '../../course/work.ts';
import { isHandout } from '../../workspace/handout-starters.ts';
import { projectText, textIn, type Store } from '../../workspace/store.ts';
import { indented, mixedUp } from './lines.ts';

const LINES_FILE = 'features/step-lines.json';
/** A longer answer is too many lines to move about. */
const MOST_LINES = 10;

/** For each `todo();` of the starter, the solution's lines, mixed up. */
export type StepLines = string[][];

function linesOfSolution(store: Store, step: Step): StepLines | undefined {
  const solution = textIn(store, step.files.solution) ?? '';
  const regions = regionsOf(solution);
  const parts = regions.map(({ start, end }) =>
    withoutMarkers(solution.slice(start, end))
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== '' && !line.startsWith('//')),
  );
  const isUsable =
    regions.every(({ hasTask }) => hasTask) &&
    parts.some(({ length }) => length > 1) &&
    parts.every(({ length }) => length <= MOST_LINES);
  return isUsable ? parts.map(mixedUp) : undefined;
}

/** `undefined` where the course keeps them back, or where the step's answer does not suit this. */
export function stepLinesOf(store: Store, step: Step): StepLines | undefined {
  if (!isHandout(store)) return linesOfSolution(store, step);
  return (JSON.parse(textIn(store, LINES_FILE) ?? '{}') as Record<string, StepLines>)[step.id];
}

/** The starter, with these lines in place of each `todo();`. */
export function starterWithLines(starter: string, parts: StepLines): string {
  let at = 0;
  return starter.replaceAll(/^( *)todo\(\);$/gm, (_line, margin: string) =>
    indented(parts[at++], margin).join('\n'),
  );
}

/** The lines of each step whose last hint a handout would keep. */
export function sealedStepLines(store: Store, { hints }: Settings): [string, string][] {
  const keepsLastHint = ({ files }: Step): boolean =>
    splitLesson(projectText(store, files.lesson)).hints.length <= hints;
  const lines = steps.filter(keepsLastHint).map((step) => [step.id, stepLinesOf(store, step)]);
  return [[LINES_FILE, `${JSON.stringify(Object.fromEntries(lines))}\n`]];
}
