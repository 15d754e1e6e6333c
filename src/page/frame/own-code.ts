import type { Step } from '../../course/catalogue.ts';
import { FaultError, type Fault } from '../../rules/fault.ts';
import type { Part } from '../../rules/hook-set.ts';
import { loadExercise } from '../../sandbox/load.ts';
import { cappedLog } from '../../sandbox/log.ts';
import type { Compiled, Host } from '../../sandbox/types.ts';

/** One version of a student's file, as the page knows it. With neither field, it is unwritten. */
export interface OwnFile {
  revision: number;
  compiled?: Compiled;
  fault?: Fault;
}

const MOST_LOGS_A_SECOND = 100;
let recent = { second: -1, log: (_values: unknown[]): void => {} };

const host: Host = {
  now: Date.now,
  log(values) {
    const second = Math.floor(performance.now() / 1000);
    if (second !== recent.second)
      recent = { second, log: cappedLog(console.log, MOST_LOGS_A_SECOND) };
    recent.log(values);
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
