// Kinds of mistake for which advice could easily blame a right line, or lead in a circle.
import { afterAll, expect, test } from 'vitest';
import { firstFailure } from '../../src/checker/verdict.ts';
import { steps } from '../../src/course/catalogue.ts';
import { regionsOf } from '../../src/course/starter.ts';
import { createRunner } from '../../src/node/runner.ts';
import { withEdits } from '../../src/sandbox/advice/fixes.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { solutionText } from '../support/workshop.ts';
import { advised, textOf, workNamed } from './support.ts';

const runner = createRunner();
afterAll(() => runner.close());

/** All that the student reads, in order. */
async function adviceFor(step, text) {
  const advice = await advised(runner, workNamed(step), text);
  const { cause, remarks, verdict, isCauseEnough } = advice;
  const failure = firstFailure(verdict)?.failure;
  const sentences = [cause, !isCauseEnough && failure, ...remarks];
  return { ...advice, failure, words: sentences.flatMap((it) => it?.message ?? []).join('\n') };
}
const filled = (step, ...fills) => adviceFor(step, textOf({ step, fills, on: '' }));
const changed = (step, was, now) => adviceFor(step, textOf({ step, was, now, on: '' }));

const CELL = 'return randomFreeCell(game);';
const EAT = "if (item.kind === 'apple') {\n    removeItem(game, item);\n    snake.score += 1;\n  }";
const ROOM = 'return [-2, -1, 0, 1, 2, 3].every((n) => isFree(game, step(head, direction, n)));';
const TODO_LINE = 'for the other segments.\n  todo();';

test.each([
  ['step2', [CELL, EAT.replace('snake.score', 'score')], 'Did you mean snake.score?', /\blet\b/],
  ['step2', [CELL, 'score += 1;'], 'Did you mean snake.score?', /\blet\b/],
  [
    'step1',
    ["if (index === 0) { }\n  return 'gold';\n  return bodyColor;"],
    'braces of this if are empty',
    /Move it/,
  ],
  [
    'step1',
    ["if (index === 0) { }\n  return bodyColor;\n  return 'gold';"],
    'braces of this if are empty',
    /Move it/,
  ],
  [
    'step3',
    ["if (previous === 'up' && 'down') return false;\n  return true;"],
    'Each side of && needs its own comparison',
    /=== 'down'/,
  ],
  [
    'step2',
    [CELL, "if item.kind is 'apple'\n    snake.score += 1;"],
    'This is its form: if (a === b) { … }',
    /comment/,
  ],
  [
    'step7',
    [
      'let x = cell.x;\n  let y = cell.y\n  [x, y] = [(x + game.width) % game.width, (y + game.height) % game.height];\n  return { x, y };',
    ],
    'End line 14 with a semicolon',
    /comma|tuple/,
  ],
  [
    'step2',
    [CELL, EAT.replace('item);', 'item). // gone')],
    'This full stop joins its line to the next',
    /Ask first/,
  ],
  [
    'step2',
    [CELL, EAT.replace('+= 1;', '+= 1.\n    removeItem(game, item). // gone')],
    'Code does not end with a full stop',
    /Ask first/,
  ],
  [
    'step1',
    ["if (head === 0) return 'gold';\n  return bodyColor;"],
    'The names here are index, bodyColor.',
    /quotes/,
  ],
  [
    'step1',
    ['if (index === 0) return gold;\n  return bodyColor;'],
    "Text needs quotes: 'gold'.",
    /names here/,
  ],
  ['step5', ['snake.body + 1;'], 'write snake.body.push(…)', /\+=/],
  ['step6', ['return isFree(game, cell);'], 'A new name must be made first', /Cell|quotes/],
  ['step2', ['return random free cell'], '"random free cell" is words, not code.', /expected/],
  ['step2', [CELL, 'snake.score 1;'], 'could not read on from "1".', /""/],
  ['step2', [CELL, `${EAT}\n  todo();`], 'Delete this line.', /Write your code/],
  [
    'step7',
    [`if (cell.x < ٠) return cell;\n${WRAPS}`],
    '٠ (U+0660) is a digit of another alphabet. Type 0',
    /before it/,
  ],
  ['step7', [`if (cell.x < -१२) return cell;\n${WRAPS}`], 'Type 1 in its place', /before it/],
])('%s with %j says %j', async (step, fills, says, never) => {
  const { words } = await filled(step, ...fills);
  expect(words).toContain(says);
  expect(words).not.toMatch(never);
});

test.each([
  "for the other segments. if (index === 0) return 'gold'; return bodyColor;\n  todo();",
  "for the other segments.return index === 0 ? 'gold' : bodyColor;",
  "for the other segments. if (index === 0) {\n    return 'gold';\n  }\n  return bodyColor;",
])('an answer that is typed on the line of the TODO is brought out of it: %j', async (now) => {
  const { cause } = await adviceFor(
    'step1',
    textOf({ step: 'step1', fills: [], was: TODO_LINE, now, on: '' }),
  );
  expect(cause).toMatchObject({ line: 11, isSpelling: true, after: { status: 'passed' } });
  expect(cause.message).toContain('This code is inside a comment');
});

test.each(['pastEdge();', 'console.log(pastEdge(cell, game));'])(
  '%s below a right answer is blamed, and the answer is not',
  async (call) => {
    const text = `${pastEdge(WRAPS)}\n${call}\n`;
    const { cause, verdict } = await adviceFor('step7', text);
    const line = text.split('\n').indexOf(call) + 1;
    expect(verdict.fault.line).toBe(line);
    expect(cause).toMatchObject({
      line,
      message: expect.stringMatching(/^The game calls pastEdge.*Delete/),
    });
  },
);

test.each([
  [
    'step8',
    "import { kill } from '#snake';\nexport function checkCrash(game, snake) {\nsnake.body.forEach((part, i) => {\nif (i === 0) return;\nif (part.x === snake.body[0].x) kill(snake, 'Ouch');\n});\n}",
  ],
  [
    'step11',
    'export function tickLength(ms, game) {\nlet best = 0;\ngame.snakes.forEach((s) => (best = Math.max(best, s.score)));\nreturn Math.max(60, ms - 5 * best);\n}',
  ],
  [
    'simon2',
    solutionText('simon2').replace(
      /(function timeLeft.*\{)[^]*?\n\}/,
      "$1 if (game.phase !== 'player') return Infinity; const limits = [5000, 4000, 3000, 2000]; return limits[game.level % 4] - game.waitedMs; }",
    ),
  ],
])('a right line of %s is not blamed for a bug elsewhere', async (step, text) => {
  expect(await adviceFor(step, text)).toMatchObject({
    verdict: { status: 'failed' },
    cause: undefined,
    all: [],
  });
});

test.each([
  [
    'step8',
    'sameCell(head, snake.body[index])',
    'head === snake.body[index]',
    'Use sameCell(a, b).',
  ],
  [
    'step1',
    'index === 0',
    '[{ index }].includes({ index: 0 })',
    'Compare their fields one by one.',
  ],
])('in %s, sameCell is offered only for cells', async (step, was, now, says) => {
  expect((await changed(step, was, now)).cause.message).toContain(says);
});

test('a cell past the edge is told the cell that was expected, the size of the board, and both boards', async () => {
  const { failure } = await changed('step7', 'x = game.width - 1;', 'x = game.width;');
  expect(failure.message).toMatch(
    /returned \{ x: 5, y: 1 \}.* 5 wide .* last x is 4 .* should be at \(4, 1\)\.$/,
  );
  expect(failure.pictures.map((it) => it.title)).toEqual(['before', 'expected']);
});

test.each([
  'game: Game, item: Item',
  'game: Game, item: Item, snake: Snake',
  'snake: Snake, game: Game, item: Item',
])('onEnter(%s) is told the order of its parameters', async (now) => {
  const { cause } = await changed('step2', 'game: Game, snake: Snake, item: Item', now);
  expect(cause.message).toContain('The game calls onEnter(game, snake, item).');
});

test.each(steps)(
  'the advice knows the parameters of $id as its starter has them',
  ({ id, feature, track }) => {
    for (const [, name, list] of solutionText(id).matchAll(
      /export function (\w+)\(([^)]*,[^)]*)\)/g,
    )) {
      const names = [...list.matchAll(/(\w+):/g)].map(([, it]) => it).join(', ');
      expect([feature.hooks.includes(name), track.advice.hookParameters[name]]).toEqual([
        true,
        names,
      ]);
    }
  },
);

test.each([
  ['step6', [ROOM], { hasRoom: 'passes', startPlace: 'unwritten' }],
  ['step6', ['return true;'], { hasRoom: 'fails', startPlace: 'unwritten' }],
  ['step2', [CELL, 'snake.score = 1;'], { appleCell: 'passes', onEnter: 'fails' }],
  ['step2', ['return { x: 0, y: 0 };', EAT], { appleCell: 'fails', onEnter: 'passes' }],
  ['step2', [CELL, `${EAT}\n  todo();`], { appleCell: 'passes', onEnter: 'unfinished' }],
  ['step2', [CELL, EAT], {}],
  ['step7', ['return cell;'], {}],
])('%s with %j says how each function stands', async (step, fills, states) => {
  const { functions } = await filled(step, ...fills);
  expect(Object.fromEntries(functions.map((it) => [it.name, it.state]))).toEqual(states);
});

test('the failure that is shown is of the function that has been written', async () => {
  const { failure } = await filled('step6', 'return true;');
  expect(failure.message).toContain('hasRoom should be false');
});

test.each(steps.filter(({ id }) => regionsOf(solutionText(id)).length > 1))(
  'no todo() of $id that is still to be written is said to be left over',
  async ({ id }) => {
    const right = solutionText(id);
    const { start, end } = regionsOf(right).findLast((it) => it.hasTask);
    const text = `${withEdits(right, [{ from: start, to: end, text: 'todo();\n' }])}\nimport { todo } from '#${workNamed(id).track.name}';`;
    expect(await adviceFor(id, text)).toMatchObject({
      verdict: { status: 'failed' },
      cause: undefined,
    });
  },
);
