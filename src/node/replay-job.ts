import type { Channel } from '../checker/thread.ts';
import { steps } from '../course/catalogue.ts';
import { catalogueOfInventions, inventionOf } from '../course/inventions.ts';
import { solutionOf, type CodeFor } from '../course/parts.ts';
import type { Ending } from '../course/replayer.ts';
import { replayerOf } from '../course/saved-games.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import { loadExercise } from '../sandbox/run/load.ts';
import { cappedLog } from '../sandbox/run/log.ts';
import type { Source } from '../sandbox/types.ts';

export interface ReplayJob {
  type: 'replay';
  track: string;
  scenario: unknown;
  /** The student's files that play, by flag. A flag that no step has is an invention's. */
  sources: Record<string, Source>;
}

export type ReplayNote = { log: string } | { progress: string };
export type ReplayResult = Ending | { fault: Fault };

const MOST_LOG_LINES = 200;
const PROGRESS_MS = 1000;

export function replay(job: ReplayJob, channel: Channel<ReplayNote>): ReplayResult {
  const { track, scenario, sources } = job;
  const host = {
    log: cappedLog((log) => channel.note({ log }), MOST_LOG_LINES),
    pulse: channel.pulse,
  };
  let toldAt = performance.now();
  try {
    const compiled = Object.entries(sources).map(([flag, source]) =>
      compileSource(steps.find((it) => it.flag === flag) ?? inventionOf(flag), source),
    );
    const catalogue = catalogueOfInventions(compiled.flatMap(({ feature }) => feature ?? []));
    const codeFor: CodeFor = (work) => {
      const students = compiled.find(({ flag }) => flag === work.flag);
      return students ? loadExercise(students, host) : solutionOf(work);
    };
    return replayerOf(track).play(catalogue, scenario, codeFor, (words) => {
      if (performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      channel.note({ progress: words() });
    });
  } catch (error) {
    if (error instanceof FaultError) return { fault: error.fault };
    // It is a fault in a solution or the engine, whose author will want the stack.
    throw new Error((error as Error).stack);
  }
}
