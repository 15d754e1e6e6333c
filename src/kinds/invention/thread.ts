// An invention is tried on the tests that its student wrote, which run in the sandbox too, and in play.
import { failureFrom } from '../../checker/failures.ts';
import type { InThread } from '../../checker/in-thread.ts';
import type { Tools } from '../../checker/job.ts';
import { freshSolutions } from '../../checker/lend.ts';
import type { Trial } from '../../checker/trial.ts';
import { loadWrittenTests, type WrittenTest } from '../../checker/written-tests.ts';
import { presetOf } from '../../course/flags.ts';
import { catalogueOfInventions, inventionOf } from '../../course/inventions.ts';
import type { Exercise } from '../../course/work.ts';
import { catalogueUnderTest, setCodeUnderTest } from '../../kit/code-under-test.ts';
import { TestFailure } from '../../kit/failure.ts';
import type { Source } from '../../sandbox/types.ts';
import { IN_PLAY } from './in-play.ts';

type TryInPlay = (flag: string, flags: string[]) => void;

function playTest(trial: Trial, { runFile }: Tools): WrittenTest {
  const { track, flag, files } = trial.exercise;
  function body(): void {
    const tryInPlay = runFile(`src/${track.name}/kit/in-play.ts`).tryInPlay as TryInPlay;
    const flags = presetOf(catalogueUnderTest(), inventionOf(flag, trial.part().feature));
    try {
      tryInPlay(flag, flags);
    } catch (error) {
      // The rest of this game is the solutions, so even an error in the engine is the invention's.
      const failure = failureFrom(error);
      const message = `The game cannot go on: ${(error as Error).message}`;
      const fault = { kind: 'error', message, ...failure.fault, file: files.exercise } as const;
      throw new TestFailure(failure.fault ? { ...failure, fault } : { message, fault });
    }
  }
  return { name: IN_PLAY, body };
}

function failingWith(error: unknown): WrittenTest {
  const body = (): never => {
    throw error;
  };
  return { name: 'your tests can run', body };
}

export const inThread: InThread = {
  /** If either file cannot run, the student's tests are replaced by one, which says why. */
  testsOf(trial, { tests: [testFile] = [], given }, tools) {
    const { compile, runFile } = tools;
    try {
      const catalogue = catalogueOfInventions([trial.part().feature]);
      setCodeUnderTest(() => trial.part(), freshSolutions(runFile), catalogue);
    } catch (error) {
      return [failingWith(error)];
    }
    const tests: Exercise = { ...trial.exercise, holds: 'tests', files: { exercise: testFile } };
    const host = { ...trial.host, around: undefined };
    const inPlay = playTest(trial, tools);
    try {
      return [...loadWrittenTests(compile(tests, given as Source), runFile, host), inPlay];
    } catch (error) {
      return [failingWith(error), inPlay];
    }
  },
};
