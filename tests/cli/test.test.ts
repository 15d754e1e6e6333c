import { afterAll, beforeEach, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { makeWorkshop, remove } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(() => workshop.remove());
beforeEach(() => {
  for (const step of steps) workshop.write(step.id, starterOf(disk, step));
  remove(workshop.pathOf('workshop.json'));
});

const passing = (out) => [...out.matchAll(/^✓ (\w+) /gm)].map((match) => match[1]);

test('untouched, only the step 0 of each track passes', async () => {
  const { code, out } = await workshop.run(['test', 'all']);
  expect(passing(out)).toEqual(['step0', 'simon0']);
  expect(out.match(/not started/g)).toHaveLength(steps.length - 2);
  expect(out).toContain('Next: step1 head-color');
  expect(code).toBe(1);
});

test('a solution makes its own step pass, and no other', async () => {
  workshop.solve('step8');
  expect(passing((await workshop.run(['test', 'all'])).out)).toEqual(['step0', 'step8', 'simon0']);
});

test('step1 runs nothing of steps 10 to 19, and says where to write', async () => {
  const { code, out } = await workshop.run(['test', 'step1']);
  expect(out).toMatch(/not started.*exercises\/snake\/01-head-color\.ts:\d+/);
  expect(out).not.toMatch(/step1\d/);
  expect(out).toMatch(/^0 passed, \d+ failed$/m);
  expect(code).toBe(1);
});

test('a failure shows what passed, the boards, one sentence, the log and the type errors', async () => {
  workshop.write('step7', pastEdge(`const n: number = 'one'; console.log(n);\n${WRAPS_ONE_WAY}`));
  const { code, out } = await workshop.run(['test', 'step', '7']);
  expect(out).toContain('✓ leaving by the right edge enters on the left');
  expect(out).toContain(
    [
      '✗ leaving by the left edge enters on the right',
      '',
      '  before       expected     yours',
      '  . . . . .    . . . . .    . . . . .',
      '  @ o o . .    o o . . @    o o . . .',
      '  . . . . .    . . . . .    . . . . .',
      '',
      '  The head should be at (4, 1). Yours is at (-1, 1), off the board.',
    ].join('\n'),
  );
  expect(out).toContain('Your code logged:\n  one');
  expect(out).toContain(
    `07-wraparound.ts:2: A number is needed here, but this gives a piece of text.`,
  );
  expect(out).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
});

test('a hang, a syntax error or a missing file in one step does not touch another', async () => {
  workshop.write('step7', pastEdge('while (true) {}'));
  workshop.write('step5', 'export function (');
  remove(workshop.pathOf('step2'));
  workshop.solve('step8');
  expect((await workshop.run(['test', 'step8'])).code).toBe(0);
  const { out } = await workshop.run(['test', '7', '2']);
  expect(out).toContain('07-wraparound.ts:2: This loop ran too long');
  expect(out).toContain('This file is missing. Get a new one with: npm run reset -- step2');
});

test('a file saved as UTF-16 passes', async () => {
  workshop.write('step7', Buffer.from(`\uFEFF${pastEdge(WRAPS)}`, 'utf16le'));
  expect((await workshop.run(['test', 'wraparound'])).code).toBe(0);
});

test('test:solutions passes whatever the exercise holds', async () => {
  expect((await workshop.run(['test', 'step7'], { WORKSHOP_CODE: 'solutions' })).code).toBe(0);
});

test('workshop.json picks the steps of all', async () => {
  workshop.write('workshop.json', '\uFEFF{ "steps": ["step3"] }\r\n');
  workshop.solve('step3');
  const { code, out } = await workshop.run(['test', 'all']);
  expect([code, passing(out)]).toEqual([0, ['step0', 'step3']]);
});

test.each([
  [['test', 'stpe3'], 'Did you mean step3?'],
  [['test', 'al'], 'Did you mean all?'],
  [['hint'], 'npm run hint -- step3'],
  [['reset', 'all'], 'Name one step'],
  [['build', 'min'], 'Did you mean mine?'],
  [['start', '--port', 'abc'], '"abc" is not a port'],
  [['rset'], 'Did you mean reset?'],
])('%s is wrong use', async (words, message) => {
  expect(await workshop.run(words)).toMatchObject({
    code: 2,
    out: expect.stringContaining(message),
  });
});
