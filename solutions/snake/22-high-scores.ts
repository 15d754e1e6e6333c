// Step 22: keep a table of the ten best scores.
// Example: from scores of 5, 12 and 8, the table reads 12, 8, 5.
//
// Check it:  npm test -- step22
// Play it:   http://localhost:5173/?step=22

import type { Score } from '#snake';

/** Gets every score that is known, from this browser and from files. Return the table to show. */
export function bestScores(scores: Score[]): Score[] {
  // >>> drop repeats (the same name, points and when), put the most points first, and keep 10.
  // > Of two with equal points, the earlier one comes first.
  const best: Score[] = [];
  for (const score of scores) {
    const isRepeat = best.some(
      (other) =>
        other.name === score.name && other.points === score.points && other.when === score.when,
    );
    if (!isRepeat) best.push(score);
  }
  best.sort((a, b) => b.points - a.points || a.when - b.when);
  return best.slice(0, 10);
  // <<<
}

/** Whether a game that ended with these points gets into the table. */
export function isHighScore(best: Score[], points: number): boolean {
  // >>> 0 never does. Otherwise it does if the table has room, or if it beats the last entry.
  if (points === 0) return false;
  return best.length < 10 || points > best[best.length - 1].points;
  // <<<
}
