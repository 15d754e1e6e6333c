// Marks and feedback with no command: the grader's parts, on one runner.
import { afterAll, describe, expect, test, vi } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { NO_CACHE } from '../../src/grading/cache.ts';
import { fixFirst } from '../../src/grading/marking/fix-first.ts';
import { createMarker, isWorthShowing } from '../../src/grading/marking/marks.ts';
import { createRubric } from '../../src/grading/marking/rubric.ts';
import { materialsOnDisk } from '../../src/grading/node/materials.ts';
import { createFeedbackWriter } from '../../src/grading/output/feedback-writer.ts';
import { createRunner } from '../../src/node/runner.ts';
import { typeErrorsInEach } from '../../src/node/type-errors.ts';
import { withBodies } from '../../src/sandbox/compile/bodies.ts';
import { functionsIn } from '../../src/sandbox/compile/functions.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { fairnessAnswers } from './right-answers.ts';

const runner = createRunner();
afterAll(() => runner.close());
const materials = { ...materialsOnDisk, cache: NO_CACHE };
const rubric = createRubric(parseSettings('{}'));
const marker = createMarker(rubric, materials);

/** A step's solution, with some functions' bodies replaced. */
function written(id, bodies) {
  const text = solutionText(id);
  const functions = functionsIn(text).filter(({ name }) => name in bodies);
  return withBodies(text, functions, ({ name }) => `{\n  ${bodies[name]}\n}`);
}

async function marksOf(files: Record<string, string>) {
  const work = new Map(Object.entries(files).map(([id, text]) => [id, { path: `${id}.ts`, text }]));
  const marks = await marker.mark({ work, extraFiles: [], notes: [] }, runner);
  return marks.filter((mark) => isWorthShowing(mark, rubric));
}
const markOf = async (id, bodies) =>
  (await marksOf({ [id]: written(id, bodies) })).find(({ step }) => step.id === id);

const UNCLOSED = {
  onEnter: "if (item.kind === 'apple') {\n    removeItem(game, item);\n    snake.score += 1;",
};
const WRONG_TYPE = {
  startPlace:
    "const start: Start = { head: { x: 1, y: 1 }, direction: 'right', speed: 2 };\nreturn start;",
};

describe('a function that does not look', () => {
  test.each([
    ['step8', { checkCrash: "kill(snake, 'Ouch');" }],
    ['step8', { checkCrash: "if (true) { console.log(1); kill(snake, 'Ouch'); }" }],
    ['step5', { onAppleEaten: 'snake.body.push({ x: 0, y: 0 });' }],
    ['step9', { afterMove: 'snake.body.pop();' }],
  ])('earns nothing: %s %j', async (id, bodies) => {
    expect(await markOf(id, bodies)).toMatchObject({ outcome: 'failed', points: 0 });
  });

  test('earns no more than todo() beside a right one', async () => {
    const acting = await markOf('step13', { onDeath: 'restart(snake);' });
    const unwritten = (
      await marksOf({
        step13: `${written('step13', { onDeath: 'todo();' })}\nimport { todo } from '#snake';`,
      })
    ).find(({ step }) => step.id === 'step13');
    expect(acting.points).toBeGreaterThan(0);
    expect(acting.points).toBe(unwritten.points);
  });

  test('keeps its tests if it is right, as a count of players is', async () => {
    const { tests } = await markOf('step26', { winner: 'return game.snakes[0];' });
    const free = (await markOf('step26', {})).tests.map(({ isFree }) => isFree);
    expect(tests.map(({ isFree }) => isFree)).toEqual(free);
  });

  test('is not one that stores a starting value for the others', () => {
    const [stores] = functionsIn('function onLevelStart(game) { game.memory.endsAt = 60000; }');
    expect(stores.isConstant).toBe(false);
  });

  test('is not one that only forgets to ask', async () => {
    const mark = await markOf('step2', { onEnter: 'removeItem(game, item);\nsnake.score += 1;' });
    expect(mark.points).toBeGreaterThan(mark.worth * 0.75);
  });

  test('is found in no right answer, unless the solution has it too', () => {
    const constantsIn = (text) => functionsIn(text).flatMap((it) => (it.isConstant ? it.name : []));
    for (const step of steps) {
      const found = fairnessAnswers(step).flatMap(constantsIn);
      expect(constantsIn(solutionText(step.id)), step.id).toEqual(expect.arrayContaining(found));
    }
  });
});

test('a file that does not run has 0, and what it would earn with the named repair', async () => {
  const broken = { outcome: 'broken', points: 0 };
  expect(await markOf('step2', UNCLOSED)).toMatchObject({
    ...broken,
    ifRepaired: rubric.points.step2,
  });
  const partly = await markOf('step2', { onEnter: 'removeItem(game, item;\n  snake.score += 1;' });
  expect(partly.ifRepaired).toBeGreaterThan(0);
  expect(partly.ifRepaired).toBeLessThan(partly.worth);
  for (const onEnter of ['snake.score += ;', 'removeItem(game, item;\n  snake.score += ;']) {
    const mark = await markOf('step2', { onEnter });
    expect([mark.outcome, mark.ifRepaired]).toEqual(['broken', undefined]);
  }
});

test.each(['oklch(70% 0.2 30)', 'color(display-p3 1 0 0)'])(
  '%s is told the forms that count',
  async (color) => {
    const { tests } = await markOf('step1', { segmentColor: `return '${color}';` });
    expect(tests[0].failure.message).toContain('rgb() or hsl()');
  },
);

describe('what to fix first', () => {
  const chosen = (...marks) =>
    fixFirst(
      marks.map((it, at) => ({
        step: rubric.steps[at],
        outcome: 'failed',
        points: 0,
        worth: 2,
        ...it,
      })),
    ).map(({ step }) => step.id);
  const [passed, untouched, wrong] = [
    { outcome: 'passed', points: 2 },
    { outcome: 'not-started' },
    {},
  ];

  test('is the first three steps, for a student with nothing right', () => {
    expect(chosen(wrong, wrong, wrong, { worth: 5 })).toEqual(['step1', 'step2', 'step3']);
    expect(chosen(passed, untouched, untouched, untouched, untouched)).toEqual([
      'step2',
      'step3',
      'step4',
    ]);
  });

  test('is what earns most for least, in the order of the course', () => {
    const near = { points: 1.5 };
    const marks = [untouched, near, { cause: 'A slip.' }, { worth: 10, points: 6 }, passed];
    const far = [wrong, wrong, wrong, { worth: 30, points: 20 }, { ifRepaired: 2 }];
    expect(chosen(...marks, ...far)).toEqual(['step3', 'step4', 'step10']);
  });

  test('includes a step that was begun after several that were skipped', () => {
    expect(chosen(untouched, untouched, untouched, untouched, wrong)).toEqual([
      'step1',
      'step2',
      'step5',
    ]);
  });

  test('is the next steps to begin, though later ones are worth more', () => {
    const ahead = [2, 3, 4].map((worth) => ({ ...untouched, worth }));
    expect(chosen(wrong, passed, ...ahead)).toEqual(['step1', 'step3', 'step4']);
  });

  test('is nothing that has all its points, even by hand', () => {
    expect(chosen(passed, { points: 2, byHand: { earned: 0 } })).toEqual([]);
  });
});

describe('feedback pages', () => {
  async function pagesOf(students, typeProblems) {
    const writer = createFeedbackWriter({ ...materials, typeProblems });
    const pages = [];
    for (const [at, files] of students.entries()) {
      const whole = { student: { label: 'Ada' }, notes: [], total: 0 };
      await writer.write(whole, await marksOf(files), (page) => (pages[at] = page));
    }
    await writer.finish();
    return pages;
  }
  const typed = { step4: written('step4', WRONG_TYPE) };

  test('open with three things, and ask TypeScript once, of those files alone', async () => {
    const typeProblems = vi.fn(typeErrorsInEach);
    const other = { step1: solutionText('step1'), step2: written('step2', UNCLOSED), ...typed };
    const pages = await pagesOf([other, typed], typeProblems);
    expect(typeProblems.mock.calls.map(([files]) => files.map(({ work }) => work.id))).toEqual([
      ['step4', 'step4'],
    ]);
    const [opening, marks] = pages[0].split('Your marks');
    expect(opening.match(/(?:<h3><span>)\w+/g).map((it) => it.slice(10))).toEqual([
      'step2',
      'step3',
      'step4',
    ]);
    expect(opening).toMatch(/this file would earn <b>(\d) of \1<\/b>/);
    expect(opening).toMatch(/TypeScript says of line \d+: A Start has no field called speed/);
    expect(marks).not.toContain('<details id="step1" open');
  });

  test('are written without that advice if TypeScript is absent or fails', async () => {
    for (const typeProblems of [undefined, () => Promise.reject(new Error('Locked.'))]) {
      const [page] = await pagesOf([typed], typeProblems);
      expect(page).toContain('Fix these first');
      expect(page).not.toContain('TypeScript says');
    }
  });

  test("no student's file changes what TypeScript finds in another's", async () => {
    const texts = [
      typed.step4,
      "declare module '#snake' { interface Start { speed: number } }",
      'const unfinished = ;',
    ];
    const found = await typeErrorsInEach(texts.map((text) => ({ work: stepNamed('step4'), text })));
    expect(found.map((problems) => problems.map(({ code }) => code))).toEqual([[2353], [], [1109]]);
  });
});
