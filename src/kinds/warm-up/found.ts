import type { Verdict } from '../../checker/verdict.ts';

/** What a run of a warm-up found, beyond its verdict. The pictures are in the game's own terms. */
export interface Found {
  boards: {
    caption?: string;
    /** The game as it was set up, with none of the student's code in it. */
    before: unknown;
    /** The game as the code left it. Missing if the code could not run to the end. */
    after?: unknown;
  }[];
  /** Of a prediction: what the code really does. */
  answer?: string;
}

export const foundIn = ({ found }: Verdict): Found | undefined => found as Found | undefined;
