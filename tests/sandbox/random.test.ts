import { expect, test } from 'vitest';
import { ONLY_STEPS } from '../../src/course/catalogue.ts';
import { solutionOf } from '../../src/course/parts.ts';
import { loadForDebugger } from '../../src/node/debuggable.ts';
import { playScenario } from '../../src/snake/play/playback.ts';
import { snakeRules } from '../../src/snake/play/rules.ts';
import { Session } from '../../src/snake/play/session.ts';

const text = `export function pastEdge(cell, game) {
  game.snakes[0].score += Math.floor(Math.random() * 1000);
  return { x: 0, y: Math.floor(Math.random() * game.height) };
}`;
const FLAGS = ['fixed-start', 'wraparound'];
const rules = () =>
  snakeRules(ONLY_STEPS, FLAGS, (step) =>
    step.id === 'step7' ? loadForDebugger(step, { text }) : solutionOf(step),
  );

function played(seed) {
  const session = new Session(rules(), { seed, width: 20, height: 20, level: 0, apples: 0 });
  session.steer(1, 'right');
  for (let tick = 0; tick < 60; tick++) session.step();
  return session;
}

test("Math.random follows the game's seed, so a saved game plays back the same", () => {
  const session = played(5);
  expect(session.game.snakes[0].score).toBeGreaterThan(0);
  expect(playScenario(session.scenario(ONLY_STEPS, FLAGS, ['wraparound']), rules()).snakes).toEqual(
    session.game.snakes,
  );
  expect(played(6).game.snakes[0].score).not.toBe(session.game.snakes[0].score);
});
