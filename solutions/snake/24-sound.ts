// Step 24: give the game's events their sounds.
// Example: [{ hz: 440, ms: 80 }, { hz: 660, ms: 120 }] plays two rising notes.
//
// Check it:  npm test -- step24
// Play it:   http://localhost:5173/?step=24

import type { GameEvent, Note } from '#snake';

/** The notes to play, one after another, for something that happened. [] is silence. */
export function notesFor(event: GameEvent): Note[] {
  // >>> give 'eat', 'die', 'level' and 'win' a sound each.
  if (event.type === 'eat') return [{ hz: 660, ms: 80 }];
  if (event.type === 'die') return [{ hz: 110, ms: 300 }];
  if (event.type === 'level') return [{ hz: 523, ms: 200 }];
  if (event.type === 'win') return [{ hz: 784, ms: 400 }];
  return [];
  // <<<
}

/** Whether to make any sound. hasInteracted turns true at the player's first key, click or tap. */
export function shouldPlay(muted: boolean, hasInteracted: boolean): boolean {
  // >>> only after the player has interacted, and never while muted.
  return hasInteracted && !muted;
  // <<<
}
