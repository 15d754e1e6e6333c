// An invention is tried on the tests that its student wrote, which run in the sandbox too.
import type { InThread } from '../../checker/in-thread.ts';
import { freshSolutions } from '../../checker/lend.ts';
import { loadWrittenTests } from '../../checker/written-tests.ts';
import { catalogueOfInventions } from '../../course/inventions.ts';
import type { Exercise } from '../../course/work.ts';
import { setCodeUnderTest } from '../../kit/code-under-test.ts';
import type { Source } from '../../sandbox/types.ts';

export const inThread: InThread = {
  /** If either file cannot run, there is one test, which says why. */
  testsOf(trial, { tests: [testFile] = [], given }, { compile, runFile }) {
    try {
      const catalogue = catalogueOfInventions([trial.part().feature]);
      setCodeUnderTest(() => trial.part(), freshSolutions(runFile), catalogue);
      const tests: Exercise = { ...trial.exercise, holds: 'tests', files: { exercise: testFile } };
      const host = { ...trial.host, around: undefined };
      return loadWrittenTests(compile(tests, given as Source), runFile, host);
    } catch (error) {
      const body = (): never => {
        throw error;
      };
      return [{ name: 'your tests can run', body }];
    }
  },
};
