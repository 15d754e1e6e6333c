import type { ComponentType } from 'preact';
import type { BoardChoice } from '../course/choice.ts';
import type { CodeFor } from '../course/parts.ts';
import type { Fault } from '../rules/fault.ts';
import type { OnTodo } from '../rules/hook-set.ts';

/**
 * What the page's frame gives a game. A new set of flags or a new board mounts a new stage;
 * new code only changes `codeFor`, and the game in progress takes it up.
 */
export interface StageProps {
  /** In step order, with all that they need. */
  flags: string[];
  board: BoardChoice;
  /** The code for each of those flags: pass it, with `onTodo`, to the track's rules. */
  codeFor: CodeFor;
  onTodo: OnTodo;
  /** While there is a fault the frame shows it over the stage, and the game must stand still. */
  fault: Fault | undefined;
  /** Report anything that a hook throws. */
  onError(this: void, error: unknown): void;
  /** The scenario that a `ReplayStage` plays back. `flags` and `codeFor` are then its own. */
  playback: unknown;
  /** Opens a scenario that plays these flags, or with no argument returns to the live game. */
  onPlayback(this: void, opened?: Playback): void;
  /** True in the workbench, where slow motion and the state view are offered too. */
  isWorkbench: boolean;
}

export interface Playback {
  scenario: unknown;
  flags: string[];
  /** Those of the flags that play the student's code. */
  mine: string[];
}

/** Each `src/GAME/page/index.tsx` exports one of these as `page`. */
export interface TrackPage {
  /** Each stage fills the box that it is given. The element that takes the keys has `data-board`. */
  LiveStage: ComponentType<StageProps>;
  ReplayStage: ComponentType<StageProps>;
  /** Draws the `state` of one of a failed test's pictures, at most about 150px high. */
  Picture: ComponentType<{ state: unknown; label: string }>;
}
