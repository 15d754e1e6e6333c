import type { Step } from '../../course/catalogue.ts';
import { FaultError, type Fault } from '../../rules/fault.ts';
import type { Part } from '../../rules/hook-set.ts';
import { loadExercise, type Compiled, type Host } from '../../sandbox/load.ts';

/** One version of a student's file, as the page knows it. With neither field, it is unwritten. */
export interface OwnFile {
  revision: number;
  compiled?: Compiled;
  fault?: Fault;
}

const MOST_LOGS_A_SECOND = 100;
let logs = { second: 0, count: 0 };

const host: Host = {
  // oxlint-disable-next-line no-eval -- running the student's own file is the page's purpose
  evaluate: (script, file) => (0, eval)(`${script}\n//# sourceURL=${file}`),
  log(...values) {
    const second = Math.floor(performance.now() / 1000);
    if (second !== logs.second) logs = { second, count: 0 };
    if (logs.count++ < MOST_LOGS_A_SECOND) console.log(...values);
  },
};

export function faultOf(error: unknown): Fault {
  if (error instanceof FaultError) return error.fault;
  console.error(error);
  return { kind: 'error', message: `The game cannot go on: ${(error as Error).message}` };
}

export function loadOwnFile(
  step: Step,
  { compiled, fault }: OwnFile,
): { part?: Part; fault?: Fault } {
  try {
    return compiled ? { part: loadExercise(step, compiled, host) } : { fault };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
