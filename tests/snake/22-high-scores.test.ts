import { alone, expectThat, expectValue, forMany, gamesWith } from '#kit/snake';
import { test } from 'vitest';

const start = gamesWith('high-scores');

const score = (name: string, points: number, when = 0) => ({ name, points, when });
type Score = ReturnType<typeof score>;

const scoresOf = (...points: number[]) => points.map((it, when) => score(`P${when}`, it, when));
const pointsIn = (table: Score[]) => table.map((it) => it.points);
const bestOf = (scores: Score[]) => start().call('bestScores', scores);
const getsIn = (table: Score[], points: number) => start().call('isHighScore', table, points);

const fullTable = () => scoresOf(50, 45, 40, 35, 30, 25, 20, 15, 12, 10);

test(
  'one score makes a table of one, and none makes an empty table',
  alone(
    'bestScores',
    () => {
      expectValue('The table', bestOf([score('Ada', 5, 100)]), [score('Ada', 5, 100)]);
      expectValue('With no scores, the table', bestOf([]), []);
    },
    { standIns: { isListed: () => false, compareScores: () => 0 } },
  ),
);

test('the most points come first', () => {
  const table = bestOf(scoresOf(5, 12, 8, 100));
  const tip = 'compareScores should be below 0 when a has more points than b.';
  expectValue('From 5, 12, 8 and 100, the order', pointsIn(table), [100, 12, 8, 5], tip);
});

test(
  'of equal points, the earlier score comes first',
  alone(
    'compareScores',
    () => {
      const table = bestOf([score('Ada', 7, 200), score('Bo', 7, 300), score('Cy', 7, 100)]);
      const what = 'With 7 points each, at the times 200, 300 and 100, the order of the times';
      const tip = 'When the points are equal, the smaller when goes first.';
      expectValue(
        what,
        table.map((it) => it.when),
        [100, 200, 300],
        tip,
      );
    },
    {
      through: 'bestScores',
      directly(compareScores) {
        for (const [above, below] of [
          [score('Ada', 9, 200), score('Bo', 7, 100)],
          [score('Ada', 7, 100), score('Bo', 7, 200)],
        ]) {
          const [one, other] = [compareScores(above, below), compareScores(below, above)].map(
            Number,
          );
          const pair = `${above.points} points at time ${above.when} goes above ${below.points} at time ${below.when}`;
          expectThat(
            one < 0 && other > 0,
            `${pair}. compareScores should be below 0 when a goes above b, and above 0 when b does.`,
          );
        }
      },
    },
  ),
);

test('only the best ten are kept', () => {
  const table = bestOf(scoresOf(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
  const best = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3];
  expectValue('From 1 to 12 points, the table', pointsIn(table), best, 'Sort first, then keep 10.');
});

test(
  'a score that is loaded twice is listed once',
  alone(
    'isListed',
    () => {
      const table = bestOf([score('Ada', 7, 1), score('Bo', 7, 1), score('Ada', 7, 1)]);
      const tip = 'Compare name, points and when: === on two whole scores is false even for twins.';
      expectValue('With Ada, Bo and the same Ada again, the length', table.length, 2, tip);
    },
    {
      through: 'bestScores',
      directly(isListed) {
        const list = [score('Cy', 9, 5), score('Ada', 7, 1)];
        expectValue(
          'For a score that is in the list, isListed',
          isListed(list, score('Ada', 7, 1)),
          true,
        );
        for (const other of [score('Bo', 7, 1), score('Ada', 6, 1), score('Ada', 7, 2)]) {
          expectValue(
            'For a score that differs in one field, isListed',
            isListed(list, other),
            false,
          );
        }
      },
    },
  ),
);

test.each([
  ['name', score('Bo', 7, 1)],
  ['points', score('Ada', 6, 1)],
  ['when', score('Ada', 7, 2)],
])('two scores that differ only in %s are both kept', (field, other) => {
  const table = bestOf([score('Ada', 7, 1), other]);
  expectValue('The length of the table', table.length, 2, `A repeat has the same ${field} too.`);
});

test('repeats do not use up any of the ten places', () => {
  const table = bestOf([...fullTable(), ...fullTable()]);
  const tip = 'Leave out the repeats before you count to 10.';
  expectValue(
    'With ten scores loaded twice, the table',
    pointsIn(table),
    pointsIn(fullTable()),
    tip,
  );
});

test('any points get into a table that has room', () => {
  const tip = 'A table of fewer than 10 has room.';
  expectValue('For 1 point and an empty table, the answer', getsIn([], 1), true, tip);
  const nine = fullTable().slice(0, 9);
  expectValue('For 1 point and a table of 9, the answer', getsIn(nine, 1), true, tip);
});

test('0 points never get in', () => {
  expectValue('For 0 points and an empty table, the answer', getsIn([], 0), false);
});

test('a full table takes only a score that beats its last', () => {
  const what = (points: number) => `For ${points} points, when the 10th has 10, the answer`;
  expectValue(what(11), getsIn(fullTable(), 11), true, 'Compare with the last entry.');
  expectValue(what(9), getsIn(fullTable(), 9), false, 'A table of 10 is full.');
  expectValue(what(10), getsIn(fullTable(), 10), false, 'Equal points do not beat it.');
});

test('any scores, in any order and with any repeats, make the right table', () => {
  const game = start();
  forMany((any) => {
    const ranked: Score[] = [];
    const mixed: Score[] = [];
    for (let left = any.number(1, 40), points = 1; left > 0; left--) {
      points += any.oneOf([1, 0, 30]);
      ranked.unshift(score(any.oneOf(['Ada', 'Bo']), points, 1_900_000_000_000 + left));
      mixed.splice(any.number(0, mixed.length), 0, { ...ranked[0] });
      if (any.oneOf([false, false, true])) mixed.push({ ...ranked[0] });
    }
    const best = ranked.slice(0, 10);
    const what = `From ${pointsIn(mixed).join(', ')}, the table`;
    const table = game.call('bestScores', mixed);
    expectValue(what, pointsIn(table), pointsIn(best));
    expectValue(what, table, best);
    const points = best[best.length - 1].points + any.oneOf([0, 1]);
    const getsIn = best.length < 10 || points !== best[9].points;
    expectValue(
      `For ${points} points and the table ${pointsIn(best).join(', ')}, the answer`,
      game.call('isHighScore', best, points),
      getsIn,
    );
  }, 8);
});
