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
  {
    style: 'is written from the lesson alone, with plain ifs and loops',
    fills: [
      `for (let i = 0; i < list.length; i++) {
         const other = list[i];
         if (other.name === score.name && other.points === score.points && other.when === score.when) {
           return true;
         }
       }
       return false;`,
      `if (a.points > b.points) {
         return -1;
       }
       if (a.points < b.points) {
         return 1;
       }
       return a.when - b.when;`,
      `scores.sort(compareScores);
       const table: Score[] = [];
       for (let i = 0; i < scores.length; i++) {
         if (table.length < 10 && !isListed(table, scores[i])) {
           table.push(scores[i]);
         }
       }
       return table;`,
      `if (points === 0) {
         return false;
       }
       if (best.length < 10) {
         return true;
       }
       const last = best[best.length - 1];
       return points > last.points;`,
    ],
  },
  {
    style: 'is written from the lesson alone, in a way of its own',
    fills: [
      `return list.map(fingerprint).includes(fingerprint(score));`,
      `return Math.sign(b.points - a.points) || Math.sign(a.when - b.when);`,
      `const table: Score[] = [];
       scores.forEach((score) => {
         if (isListed(table, score)) return;
         const place = table.filter((other) => compareScores(other, score) <= 0).length;
         table.splice(place, 0, score);
       });
       return table.slice(0, 10);`,
      `return points > 0 && best.filter((entry) => entry.points >= points).length < 10;`,
    ],
    after: `function fingerprint({ name, points, when }: Score): string {
         return JSON.stringify([name, points, when]);
       }`,
  },
];
