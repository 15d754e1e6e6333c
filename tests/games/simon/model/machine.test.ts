import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLORS, startGame as play } from '#kit/simon';
import { solutionOf } from '../../../../src/course/parts.ts';
import { advance, press, readyGame, release, startGame } from '../../../../src/simon/engine.ts';
import { simonRules } from '../../../../src/simon/play/rules.ts';
import { FIRST_SETUP } from '../../../../src/simon/rules.ts';
import { litPad, toneOf } from '../../../../src/simon/signals.ts';
import type { Game } from '../../../../src/simon/state.ts';
import { scoreboardOf } from '../../../../src/simon/view.ts';

const flags = ['keep-score', 'time-outs', 'player-says', 'choose-your-color'];
const rules = simonRules(flags);

/** What shows and sounds, and for how long, until Simon's turn is over. */
function signals(start: Game) {
  const spans: { pad?: string; hertz?: number; ms: number }[] = [];
  for (let game = start; game.phase === 'simon'; game = advance(rules, game, 10)) {
    const [pad, hertz, last] = [litPad(game), toneOf(game), spans.at(-1)];
    if (last && last.pad === pad && last.hertz === hertz) last.ms += 10;
    else spans.push({ pad, hertz, ms: 10 });
  }
  return spans;
}

test.each([
  [1, 420],
  [5, 420],
  [6, 320],
  [13, 320],
  [14, 220],
])('a round of %i starts after 800 ms, with signals of %i ms and dark between', (length, ms) => {
  const { state } = play({ level: 4 }).repeat(length - 1);
  const hertz = { green: 415, red: 310, yellow: 252, blue: 209 };
  const shown = state.sequence.flatMap((pad, index) => [
    { ms: index === 0 ? 800 : 100 },
    { pad, hertz: hertz[pad], ms },
  ]);
  expect(signals(state)).toEqual(shown);
});

test('a wrong pad buzzes at 42 Hz for 1.5 s', () => {
  const game = play().watch();
  expect(toneOf(game.press(game.wrongPad).state)).toBe(42);
  expect(toneOf(game.wait(1499).state)).toBe(42);
  expect(toneOf(game.wait(1).state)).toBeUndefined();
});

test('a pad lights and sounds for as long as it is held, before Start too', () => {
  const held = advance(rules, press(rules, readyGame(rules, FIRST_SETUP, 1), 'red'), 9000);
  expect([held.phase, litPad(held), toneOf(held)]).toEqual(['ready', 'red', 310]);
  expect(litPad(release(held, 'blue'))).toBe('red');
  expect(litPad(release(held, 'red'))).toBeUndefined();
});

test('Simon waits until the last pad is let go', () => {
  const { state, due } = play().watch();
  const held = advance(rules, press(rules, state, due), 9000);
  expect(signals(release(held, due))[0]).toEqual({ ms: 800 });
});

test('a press at any moment of playback is ignored', () => {
  const { state } = play({ flags }).repeat(2);
  expect(state.phase).toBe('simon');
  for (let game = state; game.phase === 'simon'; game = advance(rules, game, 50)) {
    for (const color of COLORS) expect(release(press(rules, game, color), color)).toBe(game);
  }
});

test('Start during playback gives one clean game, with nothing of the old one', () => {
  const old = play({ flags }).repeat(3).wait(900).state;
  expect(litPad(old)).toBeDefined();
  const fresh = startGame(rules, old, 7);
  expect(fresh).toEqual(startGame(rules, FIRST_SETUP, 7));
  expect(fresh.score).toBe(0);
  expect(signals(fresh).map(({ ms }) => ms)).toEqual([800, 420]);
});

test('a seed repeats its sequence, and other seeds do not', () => {
  const sequence = (seed: number) => play({ seed }).repeat(7).state.sequence.join();
  expect(sequence(1)).toBe(sequence(1));
  expect(new Set([1, 2, 3, 4, 5].map(sequence)).size).toBe(5);
});

test('one long time step is the same as many short ones, and changes nothing it is given', () => {
  const setup = fc.constantFrom(
    { mode: 'simon-says', level: 1, players: 1 },
    { mode: 'player-says', level: 2, players: 1 },
    { mode: 'choose-your-color', level: 4, players: 4 },
  );
  const move = fc.record({
    waits: fc.array(fc.nat(1200), { maxLength: 8 }),
    color: fc.constantFrom(undefined, undefined, undefined, ...COLORS),
    holds: fc.boolean(),
  });
  const property = fc.property(setup, fc.nat(), fc.array(move), (chosen, seed, moves) => {
    let game = startGame(rules, chosen, seed);
    for (const { waits, color, holds } of moves) {
      const [before, untouched] = [game, structuredClone(game)];
      const total = waits.reduce((sum, ms) => sum + ms, 0);
      game = waits.reduce((now, ms) => advance(rules, now, ms), before);
      expect(advance(rules, before, total)).toEqual(game);
      const pad = color ?? game.sequence[game.position] ?? 'red';
      game = press(rules, game, pad);
      if (!holds) game = release(game, pad);
      expect(before).toEqual(untouched);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

/** Rules where one step's file has these functions in place of the solution's. */
function rulesWith(flag: string, code: object) {
  return simonRules(flags, (step) => {
    const part = solutionOf(step);
    const source = { file: step.files.exercise, lines: {} };
    return step.flag === flag ? { ...part, code: { ...part.code, ...code }, source } : part;
  });
}

test.each([
  [{ score: NaN }, 'left game.score as NaN'],
  [{ sequence: ['purple'] }, "left game.sequence as ['purple']"],
  [{ colors: [] }, 'left game.colors as []'],
  [{ position: -1 }, 'left game.position as -1'],
])('a hook that leaves %o is named, and the last good state stays whole', (damage, words) => {
  const broken = rulesWith('keep-score', { updateScore: (it: Game) => Object.assign(it, damage) });
  const { state, due } = play().watch();
  const untouched = structuredClone(state);
  expect(() => press(broken, state, due)).toThrow(`01-keep-score.ts: updateScore ${words}`);
  expect(state).toEqual(untouched);
});

test("a view's hook cannot change the model", () => {
  const meddling = rulesWith('keep-score', {
    scoreboard: (game: Game) => ({ number: ++game.score, ring: 0 }),
  });
  const { state } = play();
  expect(scoreboardOf(meddling, state)?.number).toBe(1);
  expect(state.score).toBe(0);
});

test.each([0, -5, 1e-9])('time still passes when timeLeft always answers %d', (answer) => {
  const odd = rulesWith('time-outs', { timeLeft: () => answer });
  const game = startGame(odd, { mode: 'choose-your-color', level: 1, players: 4 }, 1);
  expect(advance(odd, game, 5000).timeMs).toBe(5000);
});
