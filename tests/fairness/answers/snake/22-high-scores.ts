export const wrong = [
  {
    mistake: 'looks for the very same object',
    fills: ['return list.includes(score);', null, null, null],
    says: 'Compare name, points and when',
  },
  {
    mistake: 'puts the fewest points first',
    fills: [null, 'return a.points - b.points;', null, null],
    says: 'below 0 when a has more points',
  },
  {
    mistake: 'keeps 10 before sorting',
    fills: [null, null, 'return scores.slice(0, 10).sort(compareScores);', null],
    says: 'Sort first, then keep 10',
  },
  {
    mistake: 'lets equal points into a full table',
    fills: [
      null,
      null,
      null,
      'return points > 0 && (best.length < 10 || points >= best[9].points);',
    ],
    says: 'Equal points do not beat it',
  },
];

export const right = [
  {
    style: 'uses list methods, and compares with -1 and 1',
    fills: [
      'return list.some((it) => it.name === score.name && it.points === score.points && it.when === score.when);',
      `if (a.points !== b.points) return a.points > b.points ? -1 : 1;
       return a.when < b.when ? -1 : 1;`,
      'return scores.filter((score, index) => !isListed(scores.slice(0, index), score)).sort(compareScores).slice(0, 10);',
      'return points > (best[9]?.points ?? 0);',
    ],
  },
];
