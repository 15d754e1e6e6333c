import type { Step } from '../course/catalogue.ts';
import { solutionOf, type CodeFor } from '../course/parts.ts';
import type { Part } from '../rules/hook-set.ts';

let codeUnderTest: ((step: Step) => Part) | undefined;

/** Whoever runs a step's tests says first which code they runner. There is no default. */
export function setCodeUnderTest(codeFor: (step: Step) => Part): void {
  codeUnderTest = codeFor;
}

/** The code under test for one step, and the solutions for every other. */
export function codeForTestOf(tested: Step): CodeFor {
  return (step) => {
    if (step !== tested) return solutionOf(step);
    if (!codeUnderTest) throw new Error(`Run this file with: npm test -- ${tested.id}`);
    return codeUnderTest(step);
  };
}
