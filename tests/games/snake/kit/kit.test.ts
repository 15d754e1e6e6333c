import { expectValue, gamesWith, startGame } from '#kit/snake';
import { describe, expect, test } from 'vitest';
import { ONLY_STEPS } from '../../../../src/course/catalogue.ts';
import { setCodeUnderTest } from '../../../../src/kit/code-under-test.ts';
import { playScenario } from '../../../../src/snake/play/playback.ts';
import { snakeRules } from '../../../../src/snake/play/rules.ts';

const ROW = `
  o o @ . .
  . . . . A`;

function failureOf(check) {
  try {
    check();
  } catch (error) {
    return error.failure;
  }
  throw new Error('The check passed.');
}

describe('a drawing', () => {
  test('gives the size, the snake, its heading and the items', () => {
    const game = startGame(`
      . o o
      A . @`);
    expect(game.state).toMatchObject({ width: 3, height: 2 });
    expect(game.snake.body.map(({ x, y }) => [x, y]).join(' ')).toBe('2,1 2,0 1,0');
    expect(game.snake.direction).toBe('down');
    expect(game.state.items).toMatchObject([{ kind: 'apple', at: { x: 0, y: 1 } }]);
  });

  test.each([
    ['rows of different lengths', 'o o @\n. .', 'differ in length'],
    ['a body that reads two ways', '@ o\no o', 'Number its cells'],
    ['a symbol that means nothing', 'o o @\n. a .', '"a" is not a symbol'],
    ['a gap in the numbers', '@ 1 3\n. . .', '"3" is not part of a snake'],
    ['a body with no head', '. o o\n. . .', '"o" is not part of a snake'],
  ])('is refused for %s', (_name, board, message) => {
    expect(() => startGame(board)).toThrow(message);
  });
});

describe('a failure', () => {
  test.each([
    ['. o o @ .\n. . . . A', 'The head should be at (3, 0). Yours is at (2, 0).'],
    ['. o @ . .\n. . . . A', 'The snake should cover 2 cells. Yours covers 3.'],
    ['o o @ . .\nA . . . A', 'There should be an apple at (0, 1). Yours has nothing there.'],
  ])('names the most telling difference (%#)', (board, message) => {
    expect(failureOf(() => startGame(ROW).expectBoard(board)).message).toBe(message);
  });

  test('has three pictures, and a scenario that plays to the same board', () => {
    const game = startGame(ROW, { flags: ['grow-on-eat'] }).eatApples(2);
    const { pictures, scenario } = failureOf(() => game.press('down').tick().expectBoard(ROW));
    expect(pictures.map(({ title }) => title)).toEqual(['before', 'expected', 'yours']);
    expect(playScenario(scenario, snakeRules(ONLY_STEPS, scenario.features))).toEqual(game.state);
  });

  test('compares values deeply, and ends with the tip', () => {
    expectValue('The cell', { x: 1, y: 2 }, { y: 2, x: 1 });
    expect(failureOf(() => expectValue('The list', [1], [1, 2], 'Add one.')).message).toBe(
      'The list should be [1, 2]. Yours is [1]. Add one.',
    );
  });
});

test('startAsAsked shows an unsafe start that the engine would have moved', () => {
  const startPlace = () => ({ head: { x: 19, y: 0 }, direction: 'right' });
  setCodeUnderTest(({ feature }) => ({ feature, code: { startPlace } }));
  const game = gamesWith('random-start')();
  expect(game.head).not.toEqual({ x: 19, y: 0 });
  expect(game.startAsAsked().head).toEqual({ x: 19, y: 0 });
});

test('click goes on with the game that the button gives', () => {
  const game = startGame(ROW, { flags: ['reset'] }).tick();
  expect(game.click('Jump').state.ticks).toBe(1);
  expect(game.click('Reset').state.ticks).toBe(0);
});
