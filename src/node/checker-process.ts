// The process in which students' code runs. `runner.ts` starts it.
import { saveCompiledCode } from '../../bin/compile-cache.js';
import { load, run } from '../../bin/load-typescript.js';
import { checkStep } from '../checker/check.ts';
import type { CheckJob, Tools } from '../checker/job.ts';
import { doJob, type Line, type Report } from '../checker/thread.ts';
import type { TraceJob } from '../checker/trace.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import { inProject } from './project.ts';
import type { ReplayJob } from './replay-job.ts';

type Job = CheckJob | TraceJob | ReplayJob;

const tools: Tools = {
  runFile: (file, standIns) => run(inProject(file), standIns),
  // The compiler is slow to load, and a file may arrive compiled.
  compile: (step, source) =>
    (
      load(inProject('src/sandbox/compile/compile.ts')) as typeof import('../sandbox/compile/compile.ts')
    ).compileSource(step, source),
};

function post(report: Report): void {
  // This process is ended without warning.
  if ('result' in report) saveCompiledCode();
  process.send?.(report);
}

function start(job: Job, line: Line<unknown>): unknown {
  if (job.type === 'check') return checkStep(job, tools, line);
  if (job.type === 'trace') {
    const { traceTest } = load(
      inProject('src/checker/trace.ts'),
    ) as typeof import('../checker/trace.ts');
    return traceTest(job, tools, line);
  }
  const { replay } = load(inProject('src/node/replay-job.ts')) as typeof import('./replay-job.ts');
  return replay(job, line);
}

lockRealm();
process.on('message', (job: Job) => void doJob(post, (line) => start(job, line)));
process.on('disconnect', () => process.exit());
