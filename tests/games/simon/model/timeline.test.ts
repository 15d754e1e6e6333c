import { expect, test } from 'vitest';
import { startGame } from '#kit/simon';
import { solutionOf } from '../../../../src/course/parts.ts';
import { TestFailure } from '../../../../src/kit/failure.ts';
import { Play } from '../../../../src/simon/kit/play.ts';
import { simonRules } from '../../../../src/simon/play/rules.ts';
import { gameAt, playOn, type SimonScenario } from '../../../../src/simon/play/scenario.ts';

function failureOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof TestFailure) return error.failure;
    throw error;
  }
  throw new Error('The test did not fail.');
}

test('a failure sets the expected timeline beside the actual one, and marks where they part', () => {
  const features = ['time-outs'];
  const hasty = simonRules(features, (step) => {
    const part = solutionOf(step);
    const timeLeft = (game) => (game.phase === 'player' ? 1000 - game.waitedMs : Infinity);
    return { ...part, code: { ...part.code, timeLeft } };
  });
  const setup = { mode: 'simon-says', level: 1, players: 1, seed: 1 };
  const game = new Play({ version: 1, features, mine: [], ...setup, presses: [], endMs: 0 }, hasty);
  const [first, second] = game.repeat().watch().state.sequence;
  const { message, pictures } = failureOf(() => game.wait(1500).expectPhase('player'));

  const shared = [
    `    0.8s Simon ${first}`,
    `   1.62s press ${first}`,
    `   2.42s Simon ${first} ${second}`,
  ];
  expect(message).toBe("It should be the player's turn now. In yours it is lost.");
  expect(pictures?.map(({ title, text }) => [title, ...text.split('\n')])).toEqual([
    ['expected', ...shared, ">  4.86s now   the player's turn"],
    ['yours', ...shared, '>  4.36s       too slow: lost', '   4.86s now   lost'],
  ]);
});

test("a failure's scenario, as JSON, plays back to the same state at once or frame by frame", () => {
  const flags = ['keep-score', 'time-outs', 'choose-your-color'];
  const game = startGame({ flags, mode: 'choose-your-color', players: 4 }).repeat(3).watch();
  game.pressNow(game.wrongPad).repeat(2).wait(9000);
  const failure = failureOf(() => game.expectThat(false, 'Stop here.'));
  const scenario: SimonScenario = JSON.parse(JSON.stringify(failure.scenario));
  const rules = simonRules(scenario.features);
  expect(gameAt(rules, scenario, Infinity)).toEqual(game.state);

  let played = gameAt(rules, scenario, 0);
  while (played.timeMs < scenario.endMs) played = playOn(rules, scenario, played, 20);
  expect(played).toEqual(game.state);
});
