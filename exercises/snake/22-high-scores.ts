// Step 22: keep a table of the ten best scores.
// Example: from scores of 5, 12 and 8, the table reads 12, 8, 5.
//
// Check it:  npm test -- step22
// Play it:   http://localhost:5173/?step=22

import { todo } from '#snake';
import type { Score } from '#snake';

/** True if the list already holds a score with the same name, points and when. */
function isListed(list: Score[], score: Score): boolean {
  // TODO: compare all three fields with those of each score in the list.
  todo();
}

/** Below 0 if a goes above b in the table, and above 0 if b goes above a. */
function compareScores(a: Score, b: Score): number {
  // TODO: more points go first. Of two with equal points, the smaller when goes first.
  todo();
}

/** Gets every score that is known, from this browser and from files. Return the table to show. */
export function bestScores(scores: Score[]): Score[] {
  // TODO: sort the scores with compareScores, and return the first 10, leaving out repeats.
  todo();
}

/** Whether a game that ended with these points gets into the table, which is sorted already. */
export function isHighScore(best: Score[], points: number): boolean {
  // TODO: 0 never does. Otherwise it does if the table has room, or if it beats the last entry.
  todo();
}
