// A game in play may be in a Worker, so the page reaches it only by calls that carry plain data.
import type { OnTodo } from '../rules/hook-set.ts';
import type { Catalogue } from './catalogue.ts';
import type { BoardChoice } from './choice.ts';
import type { CodeFor } from './parts.ts';

export interface LiveSetup {
  /** In step order, with all that they need. */
  flags: string[];
  board: BoardChoice;
  /** The flag of the step that is being worked on. */
  featured?: string;
  /** A scenario to play back, in place of a new game. */
  playback?: unknown;
}

/** Each game adds methods of its own. An error in any method is shown as a fault. */
export interface LiveGame<View = object> {
  /** The clock of the game on show. It goes back for a new game, or when a playback is wound back. */
  readonly timeMs: number;
  /** The game in progress takes the code up. Until the first call, the game is blank. */
  takeCode(catalogue: Catalogue, codeFor: CodeFor, onTodo: OnTodo): void;
  /** All that the page draws, the first time. After that, at least what has changed. */
  changes(): Partial<View>;
}

/** What a game that can be saved gives from its method `recording`. */
export interface Recording<Scenario = { seed?: number }> {
  scenario: Scenario;
  /** More than one version of the code has played this game, so a replay may differ from it. */
  hasChangedCode: boolean;
}

/** Each `src/GAME/play/live.ts` exports one of these as `openLive`. */
export type OpenLive = (
  catalogue: Catalogue,
  setup: LiveSetup,
  onError: (error: unknown) => void,
) => LiveGame;

/** The page's end of a live game. */
export interface Remote<Game, View> {
  /** Backed by a signal, which changes with each frame: follow a part of it with `useComputed`. */
  readonly view: View;
  /** True while a call is unanswered. */
  readonly isBusy: boolean;
  /** True while something covers the game, which must then stand still. */
  readonly isHeld: boolean;
  readonly isPaused: boolean;
  notePause(isPaused: boolean): void;
  /** Gives `undefined` if the call ends in a fault. */
  call<Name extends keyof Game>(
    name: Name,
    ...args: Game[Name] extends (...args: infer Args) => unknown ? Args : never
  ): Promise<(Game[Name] extends (...args: never[]) => infer Result ? Result : never) | undefined>;
}
