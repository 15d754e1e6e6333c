import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { GEM, GEM_TESTS, LEFT_EDGE, testsFor } from '../support/extras.ts';
import { makeWorkshop, solutionText } from '../support/workshop.ts';
import { disk } from '../../src/node/disk.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { workOfFile } from '../../src/workspace/kinds.ts';
import { writeFiles, zip } from './class.ts';

const course = makeWorkshop();
afterAll(course.remove);
const [folder, out] = ['class', 'out'].map((it) => path.join(course.scratch, it));
const STEP = { 'exercises/snake/07-wraparound.ts': solutionText('step7') };
const MARKUP = '<img src=x onerror=alert(1)>';

writeFiles(folder, {
  'Ada.zip': zip({
    ...STEP,
    'exercises/hunts/07-wraparound.test.ts': `${testsFor('wraparound', LEFT_EDGE)}test('up is down', () => expect(1).toBe(2));`,
    'exercises/hunts/07-wraparound.bug2.ts': '// not the step',
    'exercises/own/treasure.ts': GEM,
    'exercises/own/treasure.test.ts': `${GEM_TESTS}test('${MARKUP}', () => expect(1).toBe(2));`,
  }),
  'Bo.zip': zip({
    ...STEP,
    'exercises/hunts/07-wraparound.test.ts': 'while (true) {}',
    'exercises/own/wraparound.ts': '// not the step',
    'exercises/own/odd.ts': 'export const feature = 5;',
  }),
  'Cy.zip': zip({ ...STEP, 'package.json': '{}', 'features/snake/inventing/starter.ts': GEM }),
});

async function grade(settings, overrides = '', ...words) {
  course.write('workshop.json', JSON.stringify({ steps: [7], ...settings }));
  writeFiles(out, { 'overrides.csv': `student,step,mark,comment\n${overrides}` });
  expect(await course.run(['grade', folder, out, ...words])).toMatchObject({ code: 0 });
  return read('grades.csv').trim().split('\r\n');
}
const read = (file) => fs.readFileSync(path.join(out, file), 'utf8');

test('with no points they change no mark, and the report shows them', async () => {
  expect(await grade({})).toEqual(['student,step7,total', 'Ada,2,2', 'Bo,2,2', 'Cy,2,2']);
  for (const page of [read('report.html'), read('feedback/Ada.html')]) {
    expect(page).toContain('caught 2 of 4');
    expect(page.match(/Bug \d got away\. It \w/g)).toHaveLength(2);
    expect(page).toContain('up is down&quot; is not true of the real game');
    expect(page).toContain('a gem scores 7');
    expect(page).toContain('snake.score += 7;');
    expect(page).not.toContain(MARKUP);
  }
  expect(read('report.html')).toContain('1 of 2 tests passed');
  expect(read('report.html')).toContain('should describe itself');
  expect(read('feedback/Bo.html')).toContain('This loop ran too long');
  expect(read('feedback/Cy.html')).not.toMatch(/hunt\d|own features/);
});

test('with points, a hunt earns its share and a feature what the instructor gives', async () => {
  const rows = await grade({ points: { hunt7: 3, own: 5 } }, 'Ada,own,4,Lovely.');
  expect(rows).toEqual([
    'student,step7,hunt7,own,total',
    'Ada,2,1.5,4,7.5',
    'Bo,2,0,0,2',
    'Cy,2,0,0,2',
  ]);
  expect(read('feedback/Ada.html')).toContain('Lovely.');
});

test('they count in a week only if they are named, and a mark with no points is a bonus', async () => {
  const points = { hunt7: 3, own: 5 };
  expect((await grade({ points }, '', 'hunt7')).slice(0, 2)).toEqual([
    'student,hunt7,total',
    'Ada,1.5,1.5',
  ]);
  expect((await grade({ points }, 'Ada,own,1,', 'step7'))[1]).toBe('Ada,2,2');
  expect((await grade({}, 'Ada,own,1,'))[1]).toBe('Ada,2,3');
  expect(read('report.html')).toContain('own: a bonus of 1');
});

test('an own feature is never shown as passed: it is not started, not marked yet, or marked', async () => {
  const example = 'exercises/own/fresh.ts';
  const ownLine = (name) => /id="own".*?<[/]summary>/.exec(read(`feedback/${name}.html`))[0];
  writeFiles(folder, { 'Di.zip': zip({ [example]: starterOf(disk, workOfFile(example)) }) });
  await grade({ points: { own: 5 } }, 'Bo,own,2,');
  expect(ownLine('Ada')).toMatch(/not marked yet.*– [/] 5/);
  expect(read('feedback/Ada.html')).toContain('with 5 not marked yet');
  expect(ownLine('Bo')).toMatch(/marked by hand.*2 [/] 5/);
  expect(ownLine('Di')).toMatch(/not started.*0 [/] 5/);
  expect(read('report.html')).toContain('own: not marked yet');
  await grade({}, 'Ada,own,4,');
  expect(ownLine('Ada')).toContain('4 bonus');
});
