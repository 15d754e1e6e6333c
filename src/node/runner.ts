import { fork, type ChildProcess } from 'node:child_process';
import { InputError } from '../base/input-error.ts';
import type { Verdict } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import { describeFault, type Fault } from '../rules/fault.ts';
import { inProject, type Source } from './project.ts';

export interface Request {
  flag: string;
  source: Source;
}

export type Reply = { names: string[] } | { verdict: Verdict } | { error: string };

export const LIMITS = { memoryMb: 512, stepSeconds: 30 };

/** Checks exercises, one at a time, in a process that it keeps warm and replaces if it dies. */
export interface Runner {
  check(step: Step, source: Source): Promise<Verdict>;
  /** Ends the process. A later check starts a new one, which reads the tests again. */
  close(): void;
}

export function createRunner(nodeOptions: string[] = []): Runner {
  let child: ChildProcess | undefined;
  let complaints = '';
  let queue: Promise<unknown> = Promise.resolve();

  function start(): ChildProcess {
    complaints = '';
    const started = fork(inProject('bin/checker.js'), {
      execArgv: [`--max-old-space-size=${LIMITS.memoryMb}`, ...nodeOptions],
      env: {},
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    started.stderr?.on('data', (chunk) => (complaints = `${complaints}${chunk}`.slice(0, 4000)));
    // A process that dies is reported by 'close'; a failed send would only say so twice.
    started.on('error', () => {});
    started.on('exit', () => {
      if (child === started) child = undefined;
    });
    return started;
  }

  function ask(step: Step, source: Source): Promise<Verdict> {
    const checker = (child ??= start());
    return new Promise((resolve, reject) => {
      let names: string[] | undefined;
      const watchdog = setTimeout(() => checker.kill('SIGKILL'), LIMITS.stepSeconds * 1000);
      const stopListening = (): void => {
        clearTimeout(watchdog);
        checker.off('message', onReply).off('close', onDeath);
      };
      const broken = (cause: string): void =>
        reject(new InputError(`${step.files.test} could not run: ${cause}`));
      function onReply(reply: Reply): void {
        if ('names' in reply) {
          names = reply.names;
          return;
        }
        stopListening();
        if ('verdict' in reply) resolve(reply.verdict);
        else broken(reply.error);
      }
      function onDeath(): void {
        stopListening();
        if (names) resolve(stopped(step, names, checker.killed));
        else broken(complaints || 'the checker stopped.');
      }
      checker.on('message', onReply).on('close', onDeath);
      checker.send({ flag: step.flag, source } satisfies Request);
    });
  }

  child = start();
  return {
    check(step, source) {
      const verdict = queue.then(() => ask(step, source));
      queue = verdict.catch(() => {});
      return verdict;
    },
    close() {
      child?.kill('SIGKILL');
      child = undefined;
    },
  };
}

function stopped(step: Step, names: string[], timedOut: boolean): Verdict {
  const fault: Fault = {
    kind: 'runaway',
    file: step.files.exercise,
    message: timedOut
      ? 'This file never finished, so it was stopped.'
      : 'This file used up all the memory, so it was stopped. Does a list keep growing?',
  };
  const failure = { message: describeFault(fault), fault };
  const tests = names.map((name) => ({ name, failure, log: [] }));
  return { step: step.id, status: 'failed', tests, fault };
}
