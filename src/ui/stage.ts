import type { ComponentType } from 'preact';
import type { Catalogue } from '../course/catalogue.ts';
import type { LiveSetup } from '../course/live.ts';
import type { SavedGame } from '../course/replayer.ts';
import type { Fault } from '../rules/fault.ts';

/**
 * What the page's frame gives a game. A new set of flags or a new board mounts a new stage;
 * new code is taken up by the game in progress.
 */
export interface StageProps extends LiveSetup {
  catalogue: Catalogue;
  /** The stage knows what kind of game it is. */
  remote: unknown;
  /** While there is a fault the frame shows it over the stage, and the game must stand still. */
  fault: Fault | undefined;
  /** Opens a scenario, or with no argument returns to the live game. */
  onPlayback(this: void, opened?: Playback): void;
  controls: GameControls;
}

/** Which of the buttons under a live game are in view. */
export interface GameControls {
  pause: boolean;
  singleStep: boolean;
  /** Slow motion, and the state view. */
  closerLook: boolean;
  replays: boolean;
}

export interface Playback extends SavedGame {
  /** The name of its game, which need not be the one that was playing. */
  track: string;
  /** The name of the test that played it. */
  test?: string;
}

export interface PictureProps {
  catalogue: Catalogue;
  state: unknown;
  label: string;
  /** The states of all the pictures that stand side by side, this one among them. */
  row?: unknown[];
}

export interface MomentProps {
  catalogue: Catalogue;
  state: unknown;
  /** What to light up, from the track's `spotsOf`. */
  lit: unknown[];
}

export interface WarmUpBoardProps {
  catalogue: Catalogue;
  /** From the `pictureOf` in the track's kit. */
  picture: unknown;
  /** Says which board this is, such as "Before". */
  label: string;
  /** False while the board must not give away what the code does. */
  hasRun: boolean;
  /** Lets the student choose a cell, which is named as `showValue` writes it. */
  picking?: { question: string; chosen?: string; onPick(this: void, cell: string): void };
}

export interface ExampleMakerProps {
  catalogue: Catalogue;
  flags: string[];
  onMade(this: void, text: string): void;
}

/** Each `src/GAME/page/index.tsx` exports one of these as `page`. */
export interface TrackPage {
  /** Each stage fills the box that it is given. The element that takes the keys has `data-board`. */
  LiveStage: ComponentType<StageProps>;
  ReplayStage: ComponentType<StageProps>;
}

/** What only the workshop shows of a game. Each `src/GAME/page/views.tsx` exports one as `views`. */
export interface TrackViews {
  /** Draws the `state` of one of a failed test's pictures, at most about 150px high. */
  Picture: ComponentType<PictureProps>;
  /** Lets a student draw a test of a game with these flags. It gives the test's text. */
  ExampleMaker?: ComponentType<ExampleMakerProps>;
  /** Draws the game as a line of a student's code found it. */
  Moment?: ComponentType<MomentProps>;
  /** Draws one of the small games of a warm-up. */
  WarmUpBoard?: ComponentType<WarmUpBoardProps>;
}
