// The small rule that a new step of each track starts with. It works, so that the project's checks
// pass from the first minute, and the author changes a running example instead of a blank page.

/** Each `src/GAME/kit/sample.ts` exports one of these as `sample`. */
export interface Sample {
  /** The type of its `feature.ts`, and the fields that depend on the rule. */
  featureType: string;
  rule: string;
  hook: string;
  needs: string[];
  preset: string[];
  example: string;
  /** The solution below its opening comment. */
  code: string;
  idea: string;
  hints: [string, string, string];
  /** The test file below the import of `test`. */
  tests(flag: string): string;
  answers: string;
}
