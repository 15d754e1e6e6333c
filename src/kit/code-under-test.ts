import type { Step } from '../course/catalogue.ts';
import { solutionOf, type CodeFor } from '../course/parts.ts';
import { withGapsFilled } from './alone.ts';

let code: { own: CodeFor; borrowed: CodeFor } | undefined;

/** Whoever runs a step's tests says first which code they try. There is no default. */
export function setCodeUnderTest(own: CodeFor, borrowed: CodeFor = solutionOf): void {
  code = { own, borrowed };
}

/** The solutions, as whoever runs the tests lends them. */
export const borrowedCode: CodeFor = (step) => (code?.borrowed ?? solutionOf)(step);

/** The code under test for one step, and the solutions for every other. */
export function codeForTestOf(tested: Step): CodeFor {
  return (step) => {
    if (!code) throw new Error(`Run this file with: npm test -- ${tested.id}`);
    const { own, borrowed } = code;
    if (step !== tested) return borrowed(step);
    const part = own(step);
    return part && withGapsFilled(part, () => borrowed(step));
  };
}
