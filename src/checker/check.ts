// Runs in a thread, beside the student's file. `runner.ts` is the other end.
import type { Step } from '../course/catalogue.ts';
import { knowInventions, stepOfFile, testsOf } from '../course/inventions.ts';
import { setCaseWatcher } from '../kit/cases.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import type { Compiled, Source } from '../sandbox/types.ts';
import { runHunt } from '../kinds/hunt/thread.ts';
import type { Against, CheckJob, CheckNote, Tools } from './job.ts';
import { freshSolutions } from './lend.ts';
import type { Channel } from './thread.ts';
import { Trial } from './trial.ts';
import type { Verdict } from './verdict.ts';
import { runTestFiles, type Listener } from './vitest-core.ts';
import { loadWrittenTests, type WrittenTest } from './written-tests.ts';

/** Runs the tests on one version of a file. */
export async function checkStep(
  job: CheckJob,
  tools: Tools,
  channel: Channel<CheckNote>,
): Promise<Partial<Verdict> | undefined> {
  const { file, source } = job;
  const step = stepOfFile(file) as Step;
  knowInventions([]);
  if (step.kind === 'hunt') return runHunt(step, job, tools, channel);
  const compile = (): Compiled =>
    'compiled' in source ? source.compiled : tools.compile(step, source);
  const trial = new Trial(step, compile, { pulse: channel.pulse });
  await runTrial(trial, job, tools, {
    onCollected: (names) => channel.note({ names }),
    runTest: async (name, body) => channel.note({ test: await trial.run(name, body) }),
  });
  return trial.outcome;
}

export async function runTrial(
  trial: Trial,
  { tests = [trial.step.files.test], written }: Against,
  tools: Tools,
  listener: Listener,
): Promise<void> {
  setCodeUnderTest(() => trial.part(), freshSolutions(tools.runFile));
  setCaseWatcher(trial);
  if (!written) return runTestFiles(tests, tools.runFile, listener);
  const own = testsOfInvention(trial, written, tools);
  listener.onCollected(own.map(({ name }) => name));
  for (const { name, body } of own) await listener.runTest(name, body);
}

/** If either file cannot run, there is one test, which says why. */
function testsOfInvention(trial: Trial, written: Source, tools: Tools): WrittenTest[] {
  const step = testsOf(trial.step);
  try {
    knowInventions([trial.part().feature]);
    const host = { ...trial.host, around: undefined };
    return loadWrittenTests(step, tools.compile(step, written), tools.runFile, host);
  } catch (error) {
    const body = (): never => {
      throw error;
    };
    return [{ name: 'your tests can run', body }];
  }
}
