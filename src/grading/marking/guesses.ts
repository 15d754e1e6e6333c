// A function that never looks at what it is given is right for some tests by luck, and earns none of them.
import type { Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/work.ts';
import { withBodies, withTodos } from '../../sandbox/compile/bodies.ts';
import { functionsIn, type FileFunction } from '../../sandbox/compile/functions.ts';
import { starterOf } from '../../workspace/files.ts';
import { projectText, type Store } from '../../workspace/store.ts';

/** For each of a step's tests, whether this file could pass it only by such a guess. */
export async function passedByGuessing(
  store: Store,
  step: Step,
  text: string,
  check: (text: string) => Promise<Verdict | undefined>,
): Promise<boolean[]> {
  /** Some tasks have a constant for their answer, such as the number of players. */
  async function isRight({ name, start, end }: FileFunction): Promise<boolean> {
    const solution = projectText(store, step.files.solution);
    const replaced = functionsIn(solution).filter((it) => it.name === name);
    const code = text.slice(start, end);
    const body = code.startsWith('{') ? code : `{ return ${code}; }`;
    return (await check(withBodies(solution, replaced, () => body)))?.status === 'passed';
  }

  const constants = functionsIn(text).filter((it) => it.isConstant);
  if (constants.length === 0) return [];
  const tasks = functionsIn(starterOf(store, step)).filter((it) => it.hasTodo);
  const guesses: FileFunction[] = [];
  for (const constant of constants) {
    if (!tasks.some(({ name }) => name === constant.name)) continue;
    // The file has failed a test, so if it has only one task, that one is wrong.
    if (tasks.length === 1 || !(await isRight(constant))) guesses.push(constant);
  }
  if (guesses.length === 0) return [];
  const unwritten = await check(withTodos(text, guesses, step.track.name));
  const isAllGuessed = guesses.length === tasks.length;
  return unwritten?.tests.map((test) => isAllGuessed || Boolean(test.failure)) ?? [];
}
