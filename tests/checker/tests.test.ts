// What an author's test file may do in the checker, and what a student's file cannot do to it.
import { afterAll, expect, test } from 'vitest';
import { onlyMarks } from '../authoring/support.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

function checkWith(tests) {
  workshop.solve('step3');
  workshop.write(
    'tests/snake/03-no-reverse.test.ts',
    `import { expect, test, vi } from 'vitest';\n${tests}`,
  );
  return workshop.run(['test', 'step3']);
}

test.each(['', "test.skip('later', () => {});"])(
  'a suite with no tests never passes: %s',
  async (tests) => {
    expect(await checkWith(tests)).toMatchObject({
      code: 2,
      out: expect.stringContaining('It has no tests.'),
    });
  },
);

test("Vitest's expect and vi work", async () => {
  const { out } = await checkWith(`
    test('right', () => {
      const spy = vi.fn();
      spy({ x: 1 });
      expect(spy).toHaveBeenCalledWith(expect.objectContaining({ x: 1 }));
      expect(() => null.x).toThrow(TypeError);
    });
    test('wrong', () => expect([1]).toEqual([2]));`);
  expect(out).toMatch(/expected \[ 1 \] to deeply equal \[ 2 \][\s\S]*1 passed, 1 failed/);
});

test("a file cannot change another step's solution for the next student", async () => {
  const file = 'solutions/snake/04-fixed-start.ts';
  workshop.write(
    file,
    "const START = { head: { x: 5, y: 5 }, direction: 'right' };\nexport const startPlace = () => START;",
  );
  workshop.write(
    'tests/snake/07-wraparound.test.ts',
    `import { test } from 'vitest';
    import { gamesWith } from '#kit/snake';
    test('wraps', () => {
      const game = gamesWith('wraparound')({ flags: ['fixed-start'] });
      game.expectValue('The row', game.head.y, 5).tick(15).expectAlive();
    });`,
  );
  const spoils = `ask(game, 'startPlace', game, game.snakes[0]).head.y = 9;\n${WRAPS}`;
  for (const name of 'abcdef') {
    workshop.write(`class/${name}/step7.ts`, `import { ask } from '#snake';\n${pastEdge(spoils)}`);
  }
  await workshop.run(['grade', 'class', 'out']);
  expect(workshop.read('out/grades.csv').match(/,2\r\n/g)).toHaveLength(6);
});

test('a file that only the clock stopped is tried again, and then not graded', async () => {
  workshop.write('slow/a/step7.ts', pastEdge(`/(a+)+$/.test('${'a'.repeat(60)}!');`));
  const { out } = await workshop.run(['grade', 'slow', 'slow-out']);
  expect(out).toMatch(/07-wraparound\.ts:2: .*That happened twice, so it is not graded/);
  expect(onlyMarks(workshop.pathOf('slow-out/grades.csv')).total).toBe('0');
});
