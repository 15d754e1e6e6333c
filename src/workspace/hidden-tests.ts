import type { Runner } from '../checker/runner.ts';
import { isStep, type Step } from '../course/work.ts';
import type { Store } from './store.ts';

/** A step's test files: its own and, if the instructor has written one, the hidden one. */
function allTestsOf(store: Store, { files }: Step): string[] {
  const hidden = files.test.replace('tests/', 'tests/hidden/');
  return store.sizeOf(hidden) === undefined ? [files.test] : [files.test, hidden];
}

export function withHiddenTests(store: Store, runner: Runner): Runner {
  return {
    ...runner,
    check: (work, source, against) =>
      runner.check(
        work,
        source,
        isStep(work) ? { ...against, tests: allTestsOf(store, work) } : against,
      ),
  };
}
