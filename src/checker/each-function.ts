// Says how each function of a step stands, by checking copies in which only that one is written.
import { withTodos } from '../sandbox/compile/bodies.ts';
import type { CheckCopy } from './try-fixes.ts';
import { countTests, type TestResult, type Verdict } from './verdict.ts';

/** A step has at most five functions to write. This bounds the work on any other starter. */
const MOST_FUNCTIONS = 8;

export const FUNCTION_STATES = {
  passes: { sign: '✓', words: 'passes its own tests' },
  fails: { sign: '✗', words: 'fails a test' },
  unwritten: { sign: '·', words: 'is not written yet' },
  unfinished: { sign: '·', words: 'still reaches todo()' },
  waiting: { sign: '?', words: 'can be tested once the others work' },
  unsure: { sign: '?', words: 'passes alone, but the functions fail together' },
};

export interface FunctionState {
  name: string;
  state: keyof typeof FUNCTION_STATES;
}

/** The functions that a starter leaves to be written. */
function tasksIn(starter: string): string[] {
  return starter
    .split(/^(?:export )?function /m)
    .slice(1)
    .filter((it) => it.includes('todo();'))
    .map((it) => it.slice(0, it.indexOf('(')));
}

const isWrong = ({ failure }: TestResult): boolean =>
  failure !== undefined && failure.fault?.kind !== 'todo';

/** It gives none for a step with one function, or for a file that passes or cannot run. */
export async function statesOfFunctions(
  verdict: Verdict,
  starter: string,
  trackName: string,
  check: CheckCopy,
): Promise<FunctionState[]> {
  if (verdict.status !== 'failed' || !verdict.compiled) return [];
  const { text, functions } = verdict.compiled;
  const names = tasksIn(starter);
  const tasks = functions.filter(({ name }) => names.includes(name)).slice(0, MOST_FUNCTIONS);
  if (tasks.length < 2) return [];
  const withOnly = (name?: string): Promise<Verdict | undefined> =>
    check(
      withTodos(
        text,
        tasks.filter((it) => it.name !== name),
        trackName,
      ),
    );
  const codeOf = (body: string): string => body.replaceAll(/\/\/.*|\s/g, '');
  const withNone = await withOnly();
  if (!withNone) return [];

  const states = new Map<string, FunctionState['state']>();
  for (const { name, start, end } of tasks) {
    const code = codeOf(text.slice(start, end));
    if (code.includes('todo()') && codeOf(starter).includes(code)) {
      states.set(name, 'unwritten');
      continue;
    }
    const alone = await withOnly(name);
    if (!alone || alone.fault) return [];
    const hasPassed = countTests([alone]).passed > countTests([withNone]).passed;
    const otherwise = code.includes('todo()') ? 'unfinished' : hasPassed ? 'passes' : 'waiting';
    const fails = alone.tests.some((test, at) => isWrong(test) && verdict.tests[at]?.failure);
    states.set(name, fails ? 'fails' : otherwise);
  }
  const failing = [...states.keys()].filter((name) => states.get(name) === 'fails');
  // A tick beside every function would send the student to look elsewhere.
  const isUnexplained =
    verdict.tests.some(isWrong) &&
    failing.length === 0 &&
    ![...states.values()].includes('waiting');
  return tasks.map(({ name, start, end }) => {
    const state = states.get(name) as FunctionState['state'];
    // Alone, a function calls simple stand-ins for the others, and right code can fail with those.
    const callsFailing = failing.some(
      (it) => it !== name && text.slice(start, end).includes(`${it}(`),
    );
    if (state === 'fails' && callsFailing) return { name, state: 'waiting' };
    return { name, state: isUnexplained && state === 'passes' ? 'unsure' : state };
  });
}
