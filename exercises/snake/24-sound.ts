// Step 24: give the game's events their sounds.
// Example: a tune with the pitches [0, 12] becomes two notes, of 440 Hz and 880 Hz.
//
// Check it:  npm test -- step24
// Play it:   http://localhost:5173/?step=24

import { todo } from '#snake';
import type { GameEvent, Note } from '#snake';

interface Tune {
  /** Piano keys, counted from the A above middle C. Higher numbers sound higher. */
  pitches: number[];
  /** How long each of its notes lasts. */
  ms: number;
  wave: Note['wave'];
}

/** The tunes, by an event's type, or by its type and kind. Change them, or add your own. */
const TUNES: Record<string, Tune | undefined> = {
  turn: { pitches: [-14], ms: 22, wave: 'sine' },
  eat: { pitches: [3, 10], ms: 60, wave: 'triangle' },
  'eat booster': { pitches: [3, 7, 10, 15, 19], ms: 55, wave: 'square' },
  'eat flower': { pitches: [7, 10, 19, 15, 17, 22], ms: 85, wave: 'sine' },
  'appear booster': { pitches: [22, 27], ms: 70, wave: 'sine' },
  'appear flower': { pitches: [19, 22, 19, 22], ms: 60, wave: 'sine' },
  'appear door': { pitches: [-2, 3, 10], ms: 160, wave: 'triangle' },
  'appear eagle': { pitches: [28, 30, 29, 28, 27, 26, 24], ms: 40, wave: 'sawtooth' },
  teleport: { pitches: [-9, -3, 3, 9, 15, 21], ms: 24, wave: 'sine' },
  cut: { pitches: [10, -2], ms: 45, wave: 'square' },
  die: { pitches: [-9, -14, -19, -26], ms: 60, wave: 'sawtooth' },
  level: { pitches: [-2, 3, 7, 10, 7, 15], ms: 105, wave: 'triangle' },
  win: { pitches: [3, 3, 7, 10, 15, 10, 15, 19], ms: 130, wave: 'triangle' },
  lose: { pitches: [-2, -3, -4, -9], ms: 210, wave: 'triangle' },
};

/** The frequency of a pitch, in Hz. */
function hzOf(pitch: number): number {
  // TODO: pitch 0 is 440 Hz, and every 12 pitches higher doubles it.
  todo();
}

/** The notes to play, one after another, for something that happened. [] is silence. */
export function notesFor(event: GameEvent): Note[] {
  // TODO: find the tune for its type and kind, such as 'eat booster', or else for its type alone.
  // Return one note for each of that tune's pitches. With no tune, return [].
  todo();
}

/** Whether to make any sound. hasInteracted turns true at the player's first key, click or tap. */
export function shouldPlay(muted: boolean, hasInteracted: boolean): boolean {
  // TODO: only after the player has interacted, and never while muted.
  todo();
}
