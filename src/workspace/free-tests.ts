import { InputError } from '../base/input-error.ts';
import type { Runner } from '../checker/runner.ts';
import type { Step } from '../course/work.ts';
import { withBodies } from '../sandbox/compile/bodies.ts';
import { functionsIn } from '../sandbox/compile/functions.ts';
import { withoutSpaces } from './files.ts';

const TODO = /\btodo\(\);/g;
const COMMENT_LINE = /^[ \t]*\/\/.*\n/gm;

/**
 * The files that can be made from a starter by deleting alone: the starter, the starter without
 * its `todo()` calls, and that with each function emptied, and with all of them. The solution with
 * one function emptied is not among them, as its other functions are real work.
 */
export function filesWithNoWork(starter: string): string[] {
  const hollow = starter.replace(COMMENT_LINE, '').replace(TODO, '');
  const tasks = functionsIn(starter).filter((it) => it.hasTodo);
  const functions = functionsIn(hollow);
  const emptied = [
    ...functions.filter(({ name }) => tasks.some((it) => it.name === name)).map((it) => [it]),
    functions,
  ].map((some) => withBodies(hollow, some, () => '{}'));
  // With the others unwritten, a test of one function alone has them played for it.
  const begun = tasks.map((it) => withBodies(starter, [it], () => '{}'));
  const files = [starter, hollow, ...emptied, ...begun];
  return [...new Map(files.map((text) => [withoutSpaces(text), text])).values()];
}

/** For each of a step's tests, whether it passes with no work done. */
export async function freeTestsOf(runner: Runner, step: Step, starter: string): Promise<boolean[]> {
  let free: boolean[] = [];
  for (const text of filesWithNoWork(starter)) {
    const { tests, fault } = await runner.check(step, { text });
    if (fault?.kind === 'timeout') {
      throw new InputError(
        `The tests of ${step.id} stalled. Is this computer very busy? Try again.`,
      );
    }
    free = tests.map((test, index) => free[index] || !test.failure);
  }
  return free;
}
