import { adviceOn } from '../../src/checker/advice.ts';
import type { Runner } from '../../src/checker/runner.ts';
import { firstFailure } from '../../src/checker/verdict.ts';
import { findStep } from '../../src/course/step-names.ts';
import { readText } from '../../src/node/project.ts';
import { typeErrors } from '../../src/node/type-errors.ts';

/** An edit of a step's solution. `on` is first found on the line that a teacher would point to. */
export interface Mistake {
  step: string;
  was: string;
  now: string;
  on: string;
}

/** What a student who made this mistake reads first, and the line that it should be about. */
export async function firstWords(runner: Runner, { step: id, was, now, on }: Mistake) {
  const step = findStep(id)!;
  const text = readText(step.files.solution).replace(was, () => now);
  const code = text.replaceAll(/^\s*(\/\/|\/\*\*| \*).*/gm, (it) => it.replaceAll(/./g, ' '));
  const lineOf = (within: string) => within.slice(0, within.indexOf(on)).split('\n').length;
  const verdict = await runner.check(step, { text });
  const failure = firstFailure(verdict)?.failure;
  const first = (told) =>
    told.cause ?? (failure?.fault?.from === undefined ? undefined : failure.fault);
  let said = first(adviceOn(verdict));
  if (!said) {
    const told = adviceOn(verdict, await typeErrors(step, text));
    said = first(told) ?? (failure ? (failure.fault ?? failure) : told.remarks[0]);
  }
  return { said, line: lineOf(code.includes(on) ? code : text), text, status: verdict.status };
}
