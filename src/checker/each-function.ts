// Says how each function of a step stands, by checking copies in which only that one is written.
import { withTodos } from '../sandbox/compile/bodies.ts';
import type { CheckCopy } from './try-fixes.ts';
import { countTests, type Verdict } from './verdict.ts';

/** A step has at most five functions to write. This bounds the work on any other starter. */
const MOST_FUNCTIONS = 8;

export const FUNCTION_STATES = {
  passes: { sign: '✓', words: 'passes its own tests' },
  fails: { sign: '✗', words: 'fails a test' },
  unwritten: { sign: '·', words: 'is not written yet' },
  unfinished: { sign: '·', words: 'still reaches todo()' },
  together: { sign: '?', words: 'runs only in tests that need another function too' },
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

const failsInEarnest = ({ tests }: Verdict): boolean =>
  tests.some(({ failure }) => failure && failure.fault?.kind !== 'todo');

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

  const states: FunctionState[] = [];
  for (const { name, start, end } of tasks) {
    const code = codeOf(text.slice(start, end));
    if (code.includes('todo()') && codeOf(starter).includes(code)) {
      states.push({ name, state: 'unwritten' });
      continue;
    }
    const alone = await withOnly(name);
    if (!alone || alone.fault) return [];
    const hasPassed = countTests([alone]).passed > countTests([withNone]).passed;
    const otherwise = code.includes('todo()') ? 'unfinished' : hasPassed ? 'passes' : 'together';
    states.push({ name, state: failsInEarnest(alone) ? 'fails' : otherwise });
  }
  // A tick beside every function would send the student to look elsewhere.
  const isUnexplained =
    failsInEarnest(verdict) && states.every(({ state }) => !/^(fails|together)$/.test(state));
  return states.map((it) =>
    isUnexplained && it.state === 'passes' ? { ...it, state: 'unsure' } : it,
  );
}
