import { readdirSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { withBodies, withTodos } from '../../src/sandbox/compile/bodies.ts';
import { functionsIn } from '../../src/sandbox/compile/functions.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { onlyMarks } from '../authoring/support.ts';
import { unpacked } from '../support/page.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import {
  countOfSteps,
  makeWorkshop,
  remove,
  solutionText,
  stepNamed,
} from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

async function marksOf(files) {
  remove(workshop.pathOf('class'));
  for (const [id, text] of Object.entries(files))
    workshop.write(`class/A/${stepNamed(id).files.exercise}`, text);
  expect(await workshop.run(['grade', 'class'])).toMatchObject({ code: 0 });
  return onlyMarks(workshop.pathOf('grades/grades.csv'));
}

test.each(['false', 'true', '140', "'player'", '{ x: 0, y: 1 }', '[]'])(
  'return %s in every function earns nothing',
  async (value) => {
    const constant = (text) =>
      withBodies(
        text,
        functionsIn(text).filter((it) => it.hasTodo),
        () => `{ return ${value}; }`,
      );
    const files = steps.map((step) => [step.id, constant(starterOf(disk, step))]);
    expect((await marksOf(Object.fromEntries(files))).total).toBe('0');
  },
);

test('right functions earn while others hold todo(), and a constant beside them adds nothing', async () => {
  const without = (id, name) => {
    const text = solutionText(id);
    return withTodos(
      text,
      functionsIn(text).filter((it) => it.name === name),
      stepNamed(id).track.name,
    );
  };
  const marks = await marksOf({
    step16: without('step16', 'isSnakeNear'),
    simon2: without('simon2', 'timeLeft'),
  });
  expect(Number(marks.step16)).toBeGreaterThan(0);
  expect(Number(marks.simon2)).toBeGreaterThan(0);
  const guessed = await marksOf({
    simon2: without('simon2', 'timeLeft').replace('notWrittenYet();', 'return Infinity;'),
  });
  expect(Number(guessed.simon2)).toBeLessThanOrEqual(Number(marks.simon2));
});

test('the terminal and the feedback page count the same steps', async () => {
  workshop.solve('step1');
  await marksOf({ step1: solutionText('step1') });
  expect((await workshop.run(['test', 'all'])).out).toContain(`1 of ${countOfSteps()} steps pass`);
  expect(workshop.read('grades/feedback/A.html')).toContain(`1 of ${countOfSteps()} steps passed`);
  expect(workshop.read('grades/similar.csv')).toBe('\uFEFFstudent,other,steps\r\n');
});

describe('a hidden test', () => {
  const HIDDEN = 'tests/hidden/snake/07-wraparound.test.ts';
  const slip = pastEdge(
    `if (game.level === 3 && game.width === 17) return { x: 1, y: 1 };\n${WRAPS}`,
  );
  const hiddenTest = (x) => `import { test } from 'vitest';
    import { gamesWith } from '#kit/snake';
    test('a secret corner', () => {
      const game = gamesWith('wraparound')({ level: 3, width: 17, snake: { body: [{ x: 16, y: 0 }] } }).tick();
      game.expectValue('The secret head', game.head, { x: ${x}, y: 0 });
    });`;
  let before;
  beforeAll(async () => {
    before = await marksOf({ step7: slip });
    workshop.write(HIDDEN, hiddenTest(0));
  });

  test('counts in grading, even after a run without it, and feedback says why it failed', async () => {
    expect(Number((await marksOf({ step7: slip })).step7)).toBeLessThan(Number(before.step7));
    expect(workshop.read('grades/feedback/A.html')).toContain(
      'The secret head should be { x: 0, y: 0 }',
    );
    workshop.write('step7', slip);
    expect(await workshop.run(['test', 'step7'])).toMatchObject({ code: 0 });
  });

  test('goes to Gradescope, and into no handout or page', async () => {
    await workshop.run(['gradescope']);
    expect(Object.keys(unzipSync(workshop.bytesOf('autograder.zip')))).toContain(HIDDEN);
    await workshop.run(['handout', '../out']);
    await workshop.run(['build', 'workshop']);
    expect(readdirSync(workshop.pathOf('../out/tests'))).not.toContain('hidden');
    for (const page of ['../out/workshop.html', 'dist/workshop.html']) {
      expect(unpacked(workshop.read(page)).includes('a secret corner')).toBe(false);
    }
  });

  test('is run on the solution by test:solutions and the audit', async () => {
    workshop.write(HIDDEN, hiddenTest(5));
    const failed = { code: 1, out: expect.stringContaining('The secret head') };
    expect(await workshop.run(['test', 'step7'], { WORKSHOP_CODE: 'solutions' })).toMatchObject(
      failed,
    );
    expect(await workshop.run(['fairness', 'step7'])).toMatchObject(failed);
  });

  test('that cannot run is named', async () => {
    workshop.write(HIDDEN, 'throw new Error("Oops");');
    expect(await workshop.run(['grade', 'class'])).toMatchObject({
      code: 2,
      out: expect.stringContaining(`${HIDDEN} could not run: Oops`),
    });
  });
});
