import { describe, expect, test } from 'vitest';
import { COLORS, startGame } from '#kit/simon';

const flags = ['keep-score', 'time-outs', 'player-says', 'choose-your-color'];
const LEVELS = [
  { level: 1, goal: 8, limit: 5000 },
  { level: 2, goal: 14, limit: 4000 },
  { level: 3, goal: 20, limit: 3000 },
  { level: 4, goal: 31, limit: 2000 },
];

describe.each(LEVELS)('level $level', ({ level, goal, limit }) => {
  test(`Simon Says is won at ${goal}, scoring each round`, () => {
    const game = startGame({ flags, level });
    for (let length = 1; length <= goal; length++) {
      const before = game.state.sequence;
      expect(game.state).toMatchObject({ phase: 'simon', score: length - 1 });
      expect(before).toHaveLength(length);
      game.repeat();
      expect(game.state.sequence.slice(0, length)).toEqual(before);
      expect(game.scoreboard).toEqual({ number: length, ring: length / goal });
    }
    expect(game.status).toBe(`You win level ${level}!`);
    expect(game.wait(60_000).state.phase).toBe('won');
  });

  test(`Player Says is won at ${goal}, and Simon gives only the first signal`, () => {
    const game = startGame({ flags, level, mode: 'player-says' }).watch();
    const sequence = [game.due];
    while (sequence.length < goal) {
      expect(game.state.phase).toBe('player');
      sequence.push(COLORS[sequence.length % 3]);
      game.press(...sequence);
      expect(game.state).toMatchObject({ sequence, score: sequence.length });
    }
    expect(game.state.phase).toBe('won');
    expect(game.scoreboard).toEqual({ number: goal, ring: 1 });
  });

  describe.each(['simon-says', 'player-says'])('%s', (mode) => {
    const secondRound = () => {
      const game = startGame({ flags, level, mode }).repeat();
      return mode === 'player-says' ? game.press('blue') : game.watch();
    };

    test('a press just before it is due counts, and the next has the whole time', () => {
      const game = secondRound();
      game.wait(limit - 1).pressNow(game.due);
      expect(game.wait(limit - 1).state).toMatchObject({ phase: 'player', position: 1 });
    });

    test('a press just after it is due is too late, and the score stays', () => {
      const game = secondRound();
      const { score } = game.state;
      game.wait(limit + 1).pressNow(game.due);
      expect(game.state).toMatchObject({ phase: 'lost', position: 0, score });
      expect(game.status).toBe(`Too slow: it was ${game.due}. Game over.`);
    });

    test('a wrong pad loses', () => {
      const game = secondRound();
      expect(game.press(game.wrongPad).status).toBe(`Wrong pad: it was ${game.due}. Game over.`);
    });
  });

  test('in Player Says, the added signal is due in time too', () => {
    const game = startGame({ flags, level, mode: 'player-says' }).repeat();
    expect(game.wait(limit - 1).status).toBe('Add a signal.');
    expect(game.wait(2).status).toBe('Too slow. Game over.');
  });
});

test('with no flags there is no score, and all the time in the world', () => {
  const game = startGame().repeat(2).watch().wait(3_600_000);
  expect([game.state.phase, game.scoreboard, game.countdown]).toEqual(['player', undefined, '']);
});

describe('Choose Your Color', () => {
  const mode = 'choose-your-color';

  test.each([2, 3, 4])('%i players, wrong and late by turns, play to a winner', (players) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const game = startGame({ flags, mode, players, seed });
      let left = COLORS.slice(0, players);
      while (left.length > 1) {
        expect(game.state).toMatchObject({ phase: 'simon', colors: left });
        expect(game.state.sequence).toHaveLength(1);
        game.repeat(4).watch().press(game.due);
        expect(left).toEqual(expect.arrayContaining(game.state.sequence));
        const isLate = (left.length + seed) % 2 === 0;
        const out = isLate ? game.due : game.wrongPad;
        if (isLate) game.wait(5001);
        else game.press(out);
        expect(game.status).toContain(`${isLate ? 'Too slow' : 'Wrong pad'}: ${out} is out.`);
        left = left.filter((color) => color !== out);
      }
      expect(game.state).toMatchObject({ phase: 'won', colors: left });
      expect(game.status.toLowerCase()).toContain(`${left[0]} wins!`);
    }
  });

  test('a pad with no player does nothing', () => {
    const game = startGame({ flags, mode, players: 2 }).watch();
    const before = game.state;
    expect(game.pressNow('blue').state).toBe(before);
  });
});
