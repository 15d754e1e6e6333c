// The guide's example is a working warm-up, as one new file.
import { afterAll, expect, test } from 'vitest';
import { readText } from '../../src/node/project.ts';
import { warmUps } from '../../src/kinds/warm-up/warm-ups.ts';
import { makeWorkshop } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

const [, FILE, CODE] = /In `(.+?)`:\n\n```ts\n([^]*?)\n```\n/.exec(
  readText('docs/writing-a-warm-up.md'),
);

test('the example is fair, and is checked, handed in and given no mark', async () => {
  workshop.write(FILE, CODE);
  const count = warmUps().length + 1;
  expect(await workshop.run(['fairness', 'warm-ups'])).toMatchObject({
    code: 0,
    out: expect.stringContaining(`${count} of ${count} warm-ups are fair`),
  });

  const answer = 'export function onEnter(game, snake) {\n  snake.score--;\n}\n';
  workshop.write('exercises/warmups/take-away.ts', answer);
  expect(await workshop.run(['test', 'warmup_take-away'])).toMatchObject({ code: 0 });
  await workshop.run(['handin', 'Ada']);
  expect(workshop.bytesOf('./Ada.zip').includes('exercises/warmups/take-away.ts')).toBe(true);
  workshop.write('class/Ada.zip', workshop.bytesOf('./Ada.zip'));
  const { out } = await workshop.run(['grade', 'class', 'out']);
  expect(out).not.toContain('take-away');
  expect(workshop.read('out/grades.csv')).toMatch(/^Ada(,0)+\r$/m);
});

test('the audit refuses one that passes untouched, or that a wrong answer passes', async () => {
  workshop.write(FILE, CODE.replace(/game\.expectValue.*/, ''));
  const { code, out } = await workshop.run(['fairness', 'warm-ups']);
  expect(code).toBe(1);
  expect(out).toMatch(/take-away: It passes untouched[^]*take-away: A wrong answer passes/);
});
