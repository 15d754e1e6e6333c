import { ONLY_STEPS, type Catalogue } from '../course/catalogue.ts';
import { solutionOf, type CodeFor } from '../course/parts.ts';
import type { Work } from '../course/work.ts';
import { withGapsFilled } from './alone.ts';

let current: { tested: CodeFor; borrowed: CodeFor; catalogue: Catalogue } | undefined;

/**
 * A test file imports the kit, and cannot be handed anything. So whoever runs the tests says here
 * which code they try, and gives a catalogue if that code is an invention. There is no default code.
 */
export function setCodeUnderTest(
  tested: CodeFor,
  borrowed: CodeFor = solutionOf,
  catalogue = ONLY_STEPS,
): void {
  current = { tested, borrowed, catalogue };
}

export const catalogueUnderTest = (): Catalogue => current?.catalogue ?? ONLY_STEPS;

/** The solutions, as whoever runs the tests lends them. */
export const borrowedCode: CodeFor = (work) => (current?.borrowed ?? solutionOf)(work);

/** The code under test for one flag, and the solutions for every other. */
export function codeForTestOf({ id, flag }: Work): CodeFor {
  return (work) => {
    if (!current) throw new Error(`Run this file with: npm test -- ${id}`);
    const { tested, borrowed } = current;
    if (work.flag !== flag) return borrowed(work);
    const part = tested(work);
    return part && withGapsFilled(part, () => borrowed(work));
  };
}
