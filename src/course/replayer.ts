import type { CodeFor } from './parts.ts';

/** Plays a game's saved files with no page. A `src/GAME/play/replayer.ts` exports one as `replayer`. */
export interface Replayer<Scenario = unknown> {
  largestBytes: number;
  /** Throws an `InputError` for a file that cannot be played. `mine` are the student's flags. */
  read(bytes: Uint8Array): { scenario: Scenario; mine: string[]; warning?: string };
  /** Calls `onProgress` often. Gives the end of the game, as data and in words. */
  play(scenario: Scenario, codeFor: CodeFor, onProgress: (words: () => string) => void): Ending;
}

export interface Ending {
  data: object;
  text: string;
}
