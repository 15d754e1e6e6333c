import type { CodeFor } from '../course/parts.ts';
import type { Part } from '../rules/hook-set.ts';
import type { RunFile } from './step-tests.ts';

/** The solutions, run afresh: a student's code can be handed an object of a solution's, and change it. */
export function freshSolutions(runFile: RunFile): CodeFor {
  const lent = new Map<string, Part>();
  return ({ id, feature, files }) => {
    if (files.solution && !lent.has(id)) lent.set(id, { feature, code: runFile(files.solution) });
    return lent.get(id);
  };
}
