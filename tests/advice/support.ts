import { adviceOn } from '../../src/checker/advice.ts';
import type { Runner } from '../../src/checker/runner.ts';
import { firstFailure } from '../../src/checker/verdict.ts';
import { findWork } from '../../src/course/step-names.ts';
import type { Work } from '../../src/course/work.ts';
import { filledWith } from '../../src/kinds/warm-up/text.ts';
import type { WarmUpWork } from '../../src/kinds/warm-up/warm-ups.ts';
import { disk } from '../../src/node/disk.ts';
import { readText } from '../../src/node/project.ts';
import { typeErrors } from '../../src/node/type-errors.ts';
import { checkExercise, starterOf } from '../../src/workspace/files.ts';
import { catalogueIn } from '../../src/workspace/kinds.ts';
import { tryAdvice } from '../../src/workspace/try-advice.ts';

export const workNamed = (name: string): Work => findWork(catalogueIn(disk), name)!;

/** A file's verdict, and its advice as every host works it out. */
export async function advised(runner: Runner, work: Work, text: string) {
  const verdict = await checkExercise(disk, runner, work, { text });
  const tried = await tryAdvice(disk, runner, work, { verdict, source: { text } });
  return { verdict, tried, ...adviceOn(verdict, tried) };
}

/**
 * An edit of a step's solution or, with `fills`, what was typed in place of each `todo();` of a starter.
 * `on` is first found on the line that a teacher would point to. It is empty if no line is named.
 */
export interface Mistake {
  step: string;
  was?: string;
  now?: string;
  fills?: string[];
  /** The whole file, or all that fills a warm-up's blank. */
  typed?: string;
  on: string;
}

export function textOf({ step, was = '', now = '', fills, typed }: Mistake): string {
  const work = workNamed(step);
  if (typed) return 'warmUp' in work ? filledWith((work as WarmUpWork).warmUp, typed) : typed;
  const left = [...(fills ?? [])];
  const start =
    fills || !('solution' in work.files)
      ? starterOf(disk, work)
      : readText(work.files.solution as string);
  return start.replaceAll('todo();', (it) => left.shift() ?? it).replace(was, () => now);
}

/** What a student who made this mistake reads first, and the line that it should be about. */
export async function firstWords(runner: Runner, mistake: Mistake) {
  const [work, text] = [workNamed(mistake.step), textOf(mistake)];
  const code = text.replaceAll(/^\s*(\/\/|\/\*\*| \*).*/gm, (it) => it.replaceAll(/./g, ' '));
  const lineOf = (within: string) => within.slice(0, within.indexOf(mistake.on)).split('\n').length;
  const { verdict, tried, cause, remarks } = await advised(runner, work, text);
  const failure = firstFailure(verdict)?.failure;
  const said =
    cause ??
    remarks[0] ??
    (failure?.fault?.line && failure.fault.from !== undefined ? failure.fault : undefined) ??
    adviceOn(verdict, tried, await typeErrors(work, text)).remarks[0] ??
    failure?.fault ??
    failure;
  return { said, isCause: Boolean(cause), line: lineOf(code.includes(mistake.on) ? code : text) };
}
