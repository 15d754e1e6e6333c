import type { Step } from '../course/catalogue.ts';
import type { CodeFor } from '../course/parts.ts';
import type { Part } from '../rules/hook-set.ts';
import type { RunFile } from './vitest-core.ts';

/** The solutions, run afresh: a file may be handed a part of one, and change it. */
export function freshSolutions(runFile: RunFile): CodeFor {
  const lent = new Map<Step, Part>();
  return (step) => {
    if (!lent.has(step) && step.kind !== 'invention')
      lent.set(step, { feature: step.feature, code: runFile(step.files.solution) });
    return lent.get(step);
  };
}
