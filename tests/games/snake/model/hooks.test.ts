// What the engine promises to any feature, shown with features made up for the purpose.
import fs from 'node:fs';
import { endGame, kill, nextLevel, randomInt, restart } from '#snake';
import { describe, expect, test } from 'vitest';
import { flaggedIn, ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { partsFor } from '../../../../src/course/parts.ts';
import { inProject, readText } from '../../../../src/node/project.ts';
import { press, startGame, tick, tickLength } from '../../../../src/snake/engine.ts';
import { snakeKinds } from '../../../../src/snake/play/rules.ts';
import { createRules } from '../../../../src/snake/rules.ts';
import { track as snakeTrack } from '../../../../src/snake/track.ts';
import { cells } from './support/cells.ts';

/** A snake one move short of an apple, with these hooks after those of eat-apple. */
function gameWith(code, direction = 'right', source?) {
  const part = { feature: { flag: 'made-up', hooks: Object.keys(code) }, code, source };
  const rules = createRules(
    [...partsFor(ONLY_STEPS, snakeTrack, ['eat-apple']), part],
    snakeKinds(ONLY_STEPS),
  );
  return startGame(rules, {
    seed: 1,
    width: 10,
    height: 10,
    level: 0,
    apples: 0,
    snakes: [{ body: cells([2, 0], [1, 0]), direction }],
    items: [{ kind: 'apple', at: { x: 3, y: 0 } }],
  });
}

describe('a hook that throws leaves the last good state whole', () => {
  function spoilAndThrow(...args) {
    const game = args.find((arg) => arg.snakes);
    const snake = game?.snakes[0] ?? args.find((arg) => arg.body);
    snake.body[0].x = snake.body[1].y = snake.cameFrom.x = snake.tailCameFrom.x = 99;
    snake.turns.push('down');
    snake.memory.spoilt = true;
    if (game) {
      randomInt(game, 0, 9);
      for (const item of game.items) item.at.x = 99;
      game.items.length = 0;
      game.memory.spoilt = game.pending.nextLevel = true;
    }
    throw new Error('Spoilt.');
  }
  const pressUp = (game) => press(game, 1, 'up');

  test.each(
    [
      ...['tickLength', 'beforeTick', 'movesThisTick', 'redirect', 'checkCrash'].map((it) => [
        it,
        tick,
      ]),
      ...['afterMove', 'onEnter', 'onAppleEaten', 'appleCell', 'afterTick'].map((it) => [it, tick]),
      ...['pastEdge', 'onDeath'].map((it) => [it, tick, 'up']),
      ['queueTurn', pressUp],
      ['onKey', pressUp],
      ['tickLength', tickLength],
    ].map(([hook, act, direction]) => ({ hook, act, direction })),
  )('$hook', ({ hook, act, direction }) => {
    const game = gameWith({ [hook]: spoilAndThrow }, direction);
    const snapshot = structuredClone(game);
    expect(() => act(game)).toThrow('Spoilt.');
    expect(game).toEqual(snapshot);
  });
});

describe.each([
  ['beforeTick', tick],
  ['afterMove', tick],
  ['onEnter', tick],
  ['afterTick', tick],
  ['onKey', (game) => press(game, 1, 'down')],
])('what %s asks for is carried out at once', (hook, act) => {
  const killer = { [hook]: (game) => kill(game.snakes[0], 'Lightning.') };

  test('a death', () => {
    expect(act(gameWith(killer))).toMatchObject({ status: 'lost', reason: 'Lightning.' });
  });

  test('a death and a new life', () => {
    const game = act(gameWith({ ...killer, onDeath: (_game, snake) => restart(snake) }));
    expect(game).toMatchObject({ status: 'playing', waiting: true });
    expect(game.snakes[0].body).toHaveLength(3);
  });

  test('a new level', () => {
    expect(act(gameWith({ [hook]: (game) => nextLevel(game) })).level).toBe(1);
  });

  test('the end of the game', () => {
    const game = act(gameWith({ [hook]: (it) => endGame(it, 'Bedtime.') }));
    expect(game).toMatchObject({ status: 'lost', reason: 'Bedtime.' });
  });
});

test.each([
  ['game.level as 4', (game) => (game.level = 4)],
  ['game.level as 0.5', (game) => (game.level = 0.5)],
  ['snake.score as NaN', (game) => (game.snakes[0].score = NaN)],
  ['snake.body as []', (game) => (game.snakes[0].body = [])],
  ['snake.body[2] as nothing', (game) => (game.snakes[0].body.length = 3)],
  ['snake.body[1] as { x: 2, y: -1 }', (game) => (game.snakes[0].body[1].y = -1)],
  ['an item as', (game) => (game.items[0].at.x = 10)],
])("a student's hook that leaves %s is blamed for it", (damage, afterTick) => {
  const game = gameWith({ afterTick }, 'right', { file: 'mine.ts', lines: { afterTick: 3 } });
  expect(() => tick(game)).toThrow(`mine.ts:3: afterTick left ${damage}`);
});

test('the state is plain data, which JSON carries unchanged', () => {
  const game = tick(press(gameWith({}), 1, 'right'));
  expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
});

test('no file of the engine names a flag, or imports a step', () => {
  // A flag of one word, such as lives, is also a word of the game: it counts only in quotes.
  const names = flaggedIn(ONLY_STEPS, snakeTrack).map(({ flag }) =>
    flag.includes('-') ? String.raw`\b${flag}\b` : `['"]${flag}['"]`,
  );
  const forbidden = new RegExp(
    [...names, '/(features|solutions|exercises|course)/'].join('|'),
    'g',
  );
  const files = fs
    .readdirSync(inProject('src/snake'))
    .filter((it) => it.endsWith('.ts') && it !== 'track.ts');
  expect(files).toContain('engine.ts');
  const found = files.flatMap((file) =>
    (readText(`src/snake/${file}`).match(forbidden) ?? []).map((name) => `${file}: ${name}`),
  );
  expect(found).toEqual([]);
});
