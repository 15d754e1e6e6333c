// Runs in a thread, beside the student's file. `runner.ts` is the other end.
import { fromPlain } from '../course/plain-exercise.ts';
import { setCaseWatcher } from '../kit/cases.ts';
import { setCodeUnderTest } from '../kit/code-under-test.ts';
import type { Compiled } from '../sandbox/types.ts';
import type { InThread } from './in-thread.ts';
import type { CheckJob, CheckNote, Tools } from './job.ts';
import { freshSolutions } from './lend.ts';
import type { Channel } from './thread.ts';
import { Trial } from './trial.ts';
import type { Against, Verdict } from './verdict.ts';
import { runTestFiles, type Listener } from './step-tests.ts';

const kinds = import.meta.glob<{ inThread: InThread }>('../kinds/*/thread.ts', { eager: true });

function inThreadOf({ kind }: Against): InThread | undefined {
  return kind === undefined ? undefined : kinds[`../kinds/${kind}/thread.ts`].inThread;
}

/** Runs the tests on one version of a file. */
export async function checkFile(
  job: CheckJob,
  tools: Tools,
  channel: Channel<CheckNote>,
): Promise<Partial<Verdict> | undefined> {
  const { source, against } = job;
  if (!job.isCautious) channel.holdNotes();
  const inThread = inThreadOf(against);
  if (inThread && 'check' in inThread) return inThread.check(job, tools, channel);
  const exercise = fromPlain(job.exercise);
  const compile = (): Compiled =>
    'compiled' in source ? source.compiled : tools.compile(exercise, source);
  const trial = new Trial(exercise, compile, { pulse: channel.pulse });
  if (against.isTry) trial.beBrief();
  await runTrial(trial, against, tools, {
    onCollected: (names) => channel.note({ names }),
    runTest: async (name, body) => channel.note({ test: await trial.run(name, body) }),
  });
  return { ...trial.outcome, found: inThread?.found?.(trial, against, tools) };
}

export async function runTrial(
  trial: Trial,
  against: Against,
  tools: Tools,
  listener: Listener,
): Promise<void> {
  setCodeUnderTest(() => trial.part(), freshSolutions(tools.runFile));
  setCaseWatcher(trial);
  const inThread = inThreadOf(against);
  if (!inThread || !('testsOf' in inThread))
    return runTestFiles(against.tests ?? [], tools.runFile, listener);
  const tests = inThread.testsOf(trial, against, tools);
  listener.onCollected(tests.map(({ name }) => name));
  for (const { name, body } of tests) await listener.runTest(name, body);
}
