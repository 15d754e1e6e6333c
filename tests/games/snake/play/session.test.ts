import { describe, expect, test } from 'vitest';
import { ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { expand, turnAllOn } from '../../../../src/course/flags.ts';
import { solutionOf } from '../../../../src/course/parts.ts';
import { DIRECTIONS } from '../../../../src/snake/cells.ts';
import { playScenario } from '../../../../src/snake/play/playback.ts';
import { Replay } from '../../../../src/snake/play/replay.ts';
import { snakeRules } from '../../../../src/snake/play/rules.ts';
import { parseScenario } from '../../../../src/snake/play/scenario.ts';
import { SceneKeeper } from '../../../../src/snake/play/scene-keeper.ts';
import { Session } from '../../../../src/snake/play/session.ts';
import type { Ticker } from '../../../../src/snake/play/ticker.ts';
import { freshGame } from '../../../../src/snake/start.ts';
import { track as snakeTrack } from '../../../../src/snake/track.ts';

const BOARD = { width: 20, height: 20, level: 0, apples: 0 };
const ENDLESS = ['fixed-start', 'wraparound', 'reset'];
const ARCADE = expand(['arcade'], snakeTrack.presets);

/** The rules of these flags, with some of their functions replaced. */
function rulesWith(flags: string[], code: Record<string, unknown>) {
  return snakeRules(ONLY_STEPS, flags, (step) => {
    const part = solutionOf(step);
    return { ...part, code: { ...part.code, ...code } };
  });
}

function pass(run: Ticker, seconds: number, hz = 60) {
  for (let frame = 0; frame < seconds * hz; frame++) run.advance(1000 / hz);
}

function started(flags = ENDLESS) {
  const session = new Session(snakeRules(ONLY_STEPS, flags), BOARD);
  session.steer(1, 'right');
  return session;
}

const fail = () => {
  throw new Error('A slip');
};

describe('a live game', () => {
  test('waits for a key, and owes nothing for the wait', () => {
    const session = new Session(snakeRules(ONLY_STEPS, ENDLESS), BOARD);
    pass(session, 5);
    expect(session.game.ticks).toBe(0);
    session.steer(1, 'up');
    session.advance(16);
    expect(session.game.snakes[0].body[0]).toEqual({ x: 10, y: 9 });
  });

  test.each([30, 60, 75, 144, 240])('ticks 50 times in 7 seconds at %i Hz', (hz) => {
    const session = started();
    pass(session, 7, hz);
    expect(session.game.ticks).toBe(1 + 50);
  });

  test('a stall of 5 seconds does not come back as a burst', () => {
    const session = started();
    session.advance(1);
    session.advance(5000);
    session.advance(16);
    expect(session.game.ticks).toBe(1);
  });

  test('after ten resets, the score is 0 and the speed is normal', () => {
    const session = started();
    for (let count = 0; count < 10; count++) {
      pass(session, 0.5);
      session.game.snakes[0].score = 7;
      session.clickButton('Reset');
      session.steer(1, 'right');
    }
    pass(session, 7);
    expect([session.game.ticks, session.game.snakes[0].score]).toEqual([51, 0]);
  });

  test('ten pauses change neither the speed nor the clock', () => {
    const session = started();
    for (let count = 0; count < 10; count++) {
      pass(session, 0.7);
      for (let frame = 0; frame < 100; frame++) session.advance(0);
    }
    expect(session.game.timeMs).toBe(51 * 140);
  });

  test('a snake glides through each move, and a single step shows it on its cells', () => {
    const session = started();
    session.advance(35);
    expect(session.progressOf(session.game.snakes[0])).toBeCloseTo(0.25);
    session.step();
    expect([session.game.ticks, session.progressOf(session.game.snakes[0])]).toEqual([2, 1]);
  });

  test('the second set of keys steers player 2, or player 1 when alone', () => {
    const [alone, duel] = [started(), started(['two-players'])];
    for (const session of [alone, duel]) {
      session.steer(2, 'down');
      session.step();
    }
    expect(alone.game.snakes.map((it) => it.direction)).toEqual(['down']);
    expect(duel.game.snakes.map((it) => it.direction)).toEqual(['right', 'down']);
  });

  test('new code goes on with a running game, and the game knows that its code changed', () => {
    const session = started();
    session.clickButton('Reset');
    session.steer(1, 'right');
    session.step();
    expect(session.hasChangedCode).toBe(false);
    session.takeRules(rulesWith(ENDLESS, { pastEdge: () => ({ x: 0, y: 0 }) }));
    expect([session.game.ticks, session.hasChangedCode]).toEqual([1, true]);
    session.playAgain();
    expect(session.hasChangedCode).toBe(false);
  });

  test('a running game starts afresh when a feature brings its own state, or takes its items', () => {
    const gains = started();
    const loses = started([...ENDLESS, 'traps']);
    for (const session of [gains, loses]) pass(session, 12);
    expect(loses.game.items.map((it) => it.kind)).toContain('trap');
    gains.takeRules(snakeRules(ONLY_STEPS, [...ENDLESS, 'many-apples']));
    loses.takeRules(snakeRules(ONLY_STEPS, ENDLESS));
    expect([gains.game.ticks, loses.game.ticks]).toEqual([0, 0]);
  });

  test('new start-up code shows at once, in a running, waiting or lost game', () => {
    const startPlace = () => ({ head: { x: 5, y: 5 }, direction: 'down' });
    const rules = rulesWith(ENDLESS, { startPlace });
    const [running, lost] = [started(), started(['fixed-start'])];
    const waiting = new Session(snakeRules(ONLY_STEPS, ENDLESS), BOARD);
    running.step();
    pass(lost, 3);
    expect(lost.game.status).toBe('lost');
    for (const session of [running, lost, waiting]) session.takeRules(rules);
    expect([running, lost, waiting].map((it) => it.game.snakes[0].body[0].x)).toEqual([5, 5, 5]);
    expect(running.game.snakes[0].direction).toBe('down');
  });

  test('a seed in the URL repeats the game, and without one each game is new', () => {
    const seedsOf = (session: Session) =>
      new Set(Array.from({ length: 5 }, () => (session.playAgain(), session.game.seed)));
    expect(seedsOf(new Session(snakeRules(ONLY_STEPS, []), { ...BOARD, seed: 42 }))).toEqual(
      new Set([42]),
    );
    expect(seedsOf(started()).size).toBeGreaterThan(1);
  });

  test.each([
    ['arcade', ARCADE],
    ['instant moves', turnAllOn(ONLY_STEPS, ARCADE, ['instant-moves'])],
    ['a duel', turnAllOn(ONLY_STEPS, ARCADE, ['two-players'])],
  ])('%s, saved after a reset, plays back to the same state', (_, flags) => {
    const session = new Session(snakeRules(ONLY_STEPS, flags), {
      ...BOARD,
      seed: 7,
      apples: 4,
      level: 1,
    });
    session.steer(1, 'up');
    pass(session, 1);
    session.clickButton('Reset');
    for (let turn = 0; turn < 40; turn++) {
      pass(session, 0.05 * (turn % 9));
      session.steer(1 + (turn % 2), DIRECTIONS[(turn * 7 + (turn >> 2)) % 4]);
    }
    const file = JSON.stringify(session.scenario(ONLY_STEPS, flags, []));
    expect(session.game.ticks).toBeGreaterThan(5);
    expect(playScenario(parseScenario(ONLY_STEPS, file), snakeRules(ONLY_STEPS, flags))).toEqual(
      session.game,
    );
  });
});

describe('a game played back', () => {
  const scenario = { version: 1, features: ENDLESS, ticks: 1_000_000 };

  test('works out only the ticks that it reaches', () => {
    let asked = 0;
    const pastEdge = () => ((asked += 1), { x: 0, y: 10 });
    const replay = new Replay(rulesWith(ENDLESS, { pastEdge }), scenario);
    replay.seek(25);
    expect(replay.game.ticks).toBe(25);
    expect(asked).toBeLessThan(10);
  });

  test('steps back, as far as the start', () => {
    const replay = new Replay(snakeRules(ONLY_STEPS, ENDLESS), scenario);
    for (const position of [300, 299, 3, 4, -1]) {
      replay.seek(position);
      const ticks = Math.max(0, position);
      expect(replay.game).toEqual(
        playScenario({ ...scenario, ticks }, snakeRules(ONLY_STEPS, ENDLESS)),
      );
    }
  });

  test('stops at its end, after any last keys', () => {
    const lastKeys = [{ direction: 'up' as const }];
    const replay = new Replay(snakeRules(ONLY_STEPS, ENDLESS), { ...scenario, ticks: 3, lastKeys });
    pass(replay, 2);
    replay.step();
    expect([replay.game.ticks, replay.isRunning]).toEqual([3, false]);
    expect(replay.game.snakes[0].turns).toEqual(['up']);
  });

  test('goes on from the same tick when broken code is mended', () => {
    const replay = new Replay(rulesWith(ENDLESS, { pastEdge: fail }), scenario);
    expect(() => pass(replay, 3)).toThrow('A slip');
    replay.takeRules(snakeRules(ONLY_STEPS, ENDLESS));
    replay.step();
    expect([replay.game.ticks, replay.game.snakes[0].body[0].x]).toEqual([10, 0]);
  });
});

describe('a hook that throws', () => {
  const flags = turnAllOn(ONLY_STEPS, ARCADE, ['countdown']);

  test.each(['startPlace', 'greeting', 'segmentColor', 'snakeShapes', 'gauges', 'splashScreen'])(
    'in %s is reported once, leaves a picture, and can be mended',
    (hook) => {
      const errors: unknown[] = [];
      const keeper = new SceneKeeper(snakeRules(ONLY_STEPS, []), BOARD, undefined, (error) =>
        errors.push(error),
      );
      keeper.takeRules(rulesWith(flags, { [hook]: fail }));
      for (let frame = 0; frame < 3; frame++) keeper.frame(16, false);
      expect(errors).toEqual([new Error('A slip')]);
      expect(keeper.scene.figures[0].colors).toHaveLength(3);

      keeper.takeRules(snakeRules(ONLY_STEPS, flags));
      keeper.frame(16, false);
      expect(keeper.readout.gauges).toEqual([{ label: 'Time', value: '60' }]);
      expect(errors).toHaveLength(1);
    },
  );
});

test('a drawing hook cannot change the game', () => {
  const keeper = new SceneKeeper(snakeRules(ONLY_STEPS, []), BOARD, undefined, fail);
  const snakeShapes = (_: unknown, snake: { body: unknown[] }) => (snake.body.reverse(), []);
  keeper.takeRules(rulesWith(ARCADE, { snakeShapes }));
  keeper.frame(16, false);
  expect(keeper.ticker?.game.snakes[0].body[0]).toEqual({ x: 10, y: 10 });
});

test.each([false, true])('with reduced motion %s, eating bursts and floats, or not', (reduced) => {
  const features = ['eat-apple', 'smooth-graphics'];
  const snakes = [{ body: [[2, 2]] as [number, number][] }];
  const items = [{ kind: 'apple', at: [3, 2] as [number, number] }];
  const keeper = new SceneKeeper(
    snakeRules(ONLY_STEPS, []),
    BOARD,
    { version: 1, features, snakes, items, ticks: 1 },
    fail,
  );
  keeper.takeRules(snakeRules(ONLY_STEPS, features));
  for (let frame = 0; frame < 12; frame++) keeper.frame(16, reduced);
  const { bursts, gains, clockMs } = keeper.scene;
  expect([bursts.length > 0, gains[0]?.points, clockMs]).toEqual(
    reduced ? [false, undefined, undefined] : [true, 1, 192],
  );
});

test('a pause on the tick that an apple is eaten shows the new one whole', () => {
  const features = ['eat-apple', 'smooth-graphics'];
  const snakes = [{ body: [[2, 2]] as [number, number][] }];
  const items = [{ kind: 'apple', at: [3, 2] as [number, number] }];
  const scenario = { version: 1, features, snakes, items, ticks: 5 };
  const keeper = new SceneKeeper(snakeRules(ONLY_STEPS, []), BOARD, scenario, fail);
  keeper.takeRules(snakeRules(ONLY_STEPS, features));
  while (keeper.scene.game.ticks === 0) keeper.frame(16, false);
  expect(keeper.scene.items[0].scale).toBeCloseTo(0);
  keeper.frame(0, false);
  const { scene } = keeper;
  expect(scene.items.map(({ scale }) => scale)).toEqual([1]);
  keeper.frame(0, false);
  expect(keeper.scene).toBe(scene);
});

describe('a saved game holds the clicks on', () => {
  const FLAGS = ['eat-apple', 'fixed-start', 'reset'];
  test.each([
    ['a button that changes the game', (game) => ((game.snakes[0].score += 10), game)],
    ['one that begins again, and keeps something', (game) => freshGame(game)],
    ['one that brings a lost game back', (game) => Object.assign(game, { status: 'playing' })],
  ])('%s', (_, change) => {
    const afterButton = (game) => {
      const next = change(game);
      next.snakes[0].lives += 1;
      next.snakes[0].alive = true;
      return next;
    };
    const rules = rulesWith(FLAGS, { afterButton });
    const session = new Session(rules, BOARD);
    for (const [direction, seconds] of [
      ['up', 0.5],
      ['left', 3],
      ['down', 0.5],
    ]) {
      session.steer(1, direction);
      pass(session, seconds);
      session.clickButton('Reset');
    }
    const saved = parseScenario(
      ONLY_STEPS,
      JSON.stringify(session.scenario(ONLY_STEPS, FLAGS, [])),
    );
    expect([...saved.keys, ...saved.lastKeys].filter(({ button }) => button)).toHaveLength(3);
    expect(playScenario(saved, rules)).toEqual(session.game);
  });
});
