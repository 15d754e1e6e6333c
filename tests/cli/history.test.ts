import { afterAll, expect, test } from 'vitest';
import { makeWorkshop, solutionText } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);
const run = (line: string) => workshop.run(line.split(' '));

test('history lists the versions oldest first, shows what differs, and restore brings any back', async () => {
  expect((await run('history step3')).out).toContain('has no history yet');
  workshop.solve('step3');
  await run('test step3');
  for (const text of ['// second try', '// third try']) {
    workshop.write('step3', text);
    await run('reset step3');
  }
  expect((await run('history step3')).out).toMatch(
    /^version 1 .* passed +kept when it passed\nversion 2 .* had not passed .* started again\nversion 3 /m,
  );
  expect((await run('history step3 version 2')).out).toMatch(
    /^- .*todo\(\);[^]*^\+ .. second try/m,
  );

  workshop.write('step3', '// fourth try');
  await run('restore step3 version 1');
  expect(workshop.read('step3')).toBe(solutionText('step3'));
  await run('restore step3 version 4');
  expect(workshop.read('step3')).toBe('// fourth try');
});

test.each([
  ['version 9', 'step4 has no version 9'],
  ['version 0', 'step4 has no version 0'],
  ['version two', "Give the version's number"],
])('restore with %s says what is wrong, and changes nothing', async (words, says) => {
  workshop.write('step4', '// mine');
  expect(await run(`restore step4 ${words}`)).toMatchObject({
    code: 2,
    out: expect.stringContaining(says),
  });
  expect(workshop.read('step4')).toBe('// mine');
});
