// The process in which students' code runs. `runner.ts` starts it.
import { saveCompiledCode } from '../../bin/compile-cache.js';
import { load, run } from '../../bin/load-typescript.js';
import { checkFile } from '../checker/check.ts';
import type { CheckJob, Tools } from '../checker/job.ts';
import { doJob, type Channel, type ThreadMessage } from '../checker/thread.ts';
import type { TraceJob } from '../checker/trace.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import { inProject } from './project.ts';
import type { ReplayJob } from './replay-job.ts';

type Job = CheckJob | TraceJob | ReplayJob;

const tools: Tools = {
  runFile: (file, standIns) => run(inProject(file), standIns),
  // The compiler is slow to load, and a file may arrive compiled.
  compile: (exercise, source) =>
    (
      load(
        inProject('src/sandbox/compile/compile.ts'),
      ) as typeof import('../sandbox/compile/compile.ts')
    ).compileSource(exercise, source),
};

function post(message: ThreadMessage): void {
  // This process is ended without warning.
  if ('result' in message) saveCompiledCode();
  process.send?.(message);
}

function start(job: Job, channel: Channel<unknown>): unknown {
  if (job.type === 'check') return checkFile(job, tools, channel);
  if (job.type === 'trace') {
    const { traceTest } = load(
      inProject('src/checker/trace.ts'),
    ) as typeof import('../checker/trace.ts');
    return traceTest(job, tools, channel);
  }
  const { replay } = load(inProject('src/node/replay-job.ts')) as typeof import('./replay-job.ts');
  return replay(job, channel);
}

lockRealm();
process.on('message', (job: Job) => void doJob(post, (channel) => start(job, channel)));
process.on('disconnect', () => process.exit());
