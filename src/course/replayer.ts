import type { Catalogue } from './catalogue.ts';
import type { CodeFor } from './parts.ts';

export interface SavedGame<Scenario = unknown> {
  scenario: Scenario;
  /** In step order, with all that they need. */
  flags: string[];
  /** Those of the flags that play the student's code. */
  mine: string[];
  warning?: string;
}

/** Plays a game's saved files with no page. A `src/GAME/play/replayer.ts` exports one as `replayer`. */
export interface Replayer<Scenario = unknown> {
  /** Throws an `InputError` for a file that cannot be played. */
  read(catalogue: Catalogue, text: string): SavedGame<Scenario>;
  /** Calls `onProgress` often. Gives the end of the game, as data and in words. */
  play(
    catalogue: Catalogue,
    scenario: Scenario,
    codeFor: CodeFor,
    onProgress: (words: () => string) => void,
  ): Ending;
}

export interface Ending {
  data: object;
  text: string;
}
