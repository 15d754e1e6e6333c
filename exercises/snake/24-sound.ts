// Step 24: give the game's events their sounds.
// Example: [{ hz: 440, ms: 80 }, { hz: 660, ms: 120 }] plays two rising notes.
//
// Check it:  npm test -- step24
// Play it:   http://localhost:5173/?step=24

import { todo } from '#snake';
import type { GameEvent, Note } from '#snake';

/** The notes to play, one after another, for something that happened. [] is silence. */
export function notesFor(event: GameEvent): Note[] {
  // TODO: give 'eat', 'die', 'level' and 'win' a sound each.
  todo();
}

/** Whether to make any sound. hasInteracted turns true at the player's first key, click or tap. */
export function shouldPlay(muted: boolean, hasInteracted: boolean): boolean {
  // TODO: only after the player has interacted, and never while muted.
  todo();
}
