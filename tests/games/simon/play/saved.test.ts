import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { solutionOf } from '../../../../src/course/parts.ts';
import { readSavedGame, replayerOf } from '../../../../src/course/saved-games.ts';
import { LiveSimon } from '../../../../src/simon/play/live.ts';
import { simonRules } from '../../../../src/simon/play/rules.ts';
import { gameAt } from '../../../../src/simon/play/scenario.ts';
import { COLORS } from '../../../../src/simon/state.ts';

const flags = ['keep-score', 'time-outs', 'player-says', 'choose-your-color'];
const open = (file) => readSavedGame(ONLY_STEPS, Buffer.from(JSON.stringify(file)));

test('any game, with pads held for any time, plays back from its file to the same state', () => {
  const modes = fc.constantFrom('simon-says', 'player-says', 'choose-your-color');
  const moves = fc.array(fc.tuple(fc.nat(1500), fc.nat(900), fc.nat(20)), { size: 'medium' });
  fc.assert(
    fc.property(modes, moves, (mode, played) => {
      const live = new LiveSimon({ flags, board: { seed: 5, level: 1, numbers: {} } });
      const now = () => live.changes().scene.game;
      live.takeCode(ONLY_STEPS, solutionOf, () => {});
      live.choose({ mode, level: 1, players: 3 });
      live.start();
      for (const [waitMs, heldMs, slip] of played) {
        live.frame(waitMs + 0.4);
        const color = COLORS[slip] ?? now().sequence[now().position] ?? 'red';
        live.down(color);
        live.frame(heldMs);
        live.up(color);
      }
      const { track, scenario } = open(live.recording().scenario);
      expect(track).toBe('simon');
      expect(gameAt(simonRules(flags), scenario, scenario.endMs)).toEqual(now());
    }),
    { seed: 1, numRuns: 60 },
  );
});

// People keep these files. Never edit this one: a new version gets a test of its own.
test('a version 1 file plays as it always has', () => {
  const { scenario } = open({
    version: 1,
    track: 'simon',
    features: ['keep-score'],
    seed: 5,
    mode: 'simon-says',
    level: 2,
    players: 1,
    presses: [{ atMs: 2000, color: 'red', heldMs: 300 }],
    endMs: 2500,
  });
  const { data } = replayerOf('simon').play(ONLY_STEPS, scenario, solutionOf, () => {});
  expect(data).toMatchObject({ status: 'playing', timeMs: 2500, level: 2, score: 1 });
});

test.each([
  [{ mode: 'player-says' }, '"mode" should be simon-says'],
  [{ players: 3 }, '"players" should be 1'],
  [{ presses: [{ atMs: 1, color: 'pink' }] }, '"presses[0].color" is'],
  [{ endMs: 1e12 }, '"endMs" is'],
])('a file with %j is refused', (fields, message) => {
  expect(() => open({ version: 1, track: 'simon', endMs: 1, ...fields })).toThrow(message);
});
