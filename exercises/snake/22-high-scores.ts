// Step 22: keep a table of the ten best scores.
// Example: from scores of 5, 12 and 8, the table reads 12, 8, 5.
//
// Check it:  npm test -- step22
// Play it:   http://localhost:5173/?step=22

import { todo } from '#snake';
import type { Score } from '#snake';

/** Gets every score that is known, from this browser and from files. Return the table to show. */
export function bestScores(scores: Score[]): Score[] {
  // TODO: drop repeats (the same name, points and when), put the most points first, and keep 10.
  // Of two with equal points, the earlier one comes first.
  todo();
}

/** Whether a game that ended with these points gets into the table. */
export function isHighScore(best: Score[], points: number): boolean {
  // TODO: 0 never does. Otherwise it does if the table has room, or if it beats the last entry.
  todo();
}
