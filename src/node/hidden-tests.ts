import type { Runner } from '../checker/runner.ts';
import { isStep, type Step } from '../course/work.ts';
import { disk } from './disk.ts';

/** A step's test files: its own and, if the instructor has written one, the hidden one. */
export function allTestsOf({ files }: Step): string[] {
  const hidden = files.test.replace('tests/', 'tests/hidden/');
  return disk.sizeOf(hidden) === undefined ? [files.test] : [files.test, hidden];
}

export function withHiddenTests(runner: Runner): Runner {
  return {
    ...runner,
    check: (work, source, against) =>
      runner.check(work, source, isStep(work) ? { ...against, tests: allTestsOf(work) } : against),
  };
}
