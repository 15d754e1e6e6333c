import type { Runner } from '../checker/runner.ts';
import type { Step } from '../course/catalogue.ts';
import { disk } from './disk.ts';

/** A step's test files: its own and, if the instructor has written one, the hidden one. */
export function allTestsOf({ files }: Step): string[] {
  const hidden = files.test.replace('tests/', 'tests/hidden/');
  return disk.sizeOf(hidden) === undefined ? [files.test] : [files.test, hidden];
}

export function withHiddenTests(runner: Runner): Runner {
  return {
    ...runner,
    check: (step, source, against) =>
      runner.check(step, source, step.kind ? against : { tests: allTestsOf(step) }),
  };
}
