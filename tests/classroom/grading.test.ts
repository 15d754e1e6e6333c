import fs from 'node:fs';
import { expect, test } from 'vitest';
import { csv, grade, handin } from '../grading/in-memory.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { PLACE, useClassFolder } from './support.ts';

const folder = useClassFolder();
const solve = (student, id) => student.write(stepNamed(id).files.exercise, solutionText(id));

/** The class's folder as it lies, apart from the hidden files at its top, which every host leaves out. */
const asItLies = () =>
  Object.fromEntries(
    fs
      .readdirSync(folder.pathOf(), { recursive: true, encoding: 'utf8' })
      .filter((it) => !it.startsWith('.') && fs.statSync(folder.pathOf(it)).isFile())
      .map((it) => [it.replaceAll('\\', '/'), fs.readFileSync(folder.pathOf(it))]),
  );

test('marks come from the files alone, under names that keep students apart', async () => {
  const server = await folder.start();
  const joined = [];
  for (const name of ['Sam', 'Sam', 'Boaster', 'Gone', 'lee_1001_5_x', 'lee_1001_6_y'])
    joined.push(await server.join(name));
  const [sam, namesake, boaster, gone, lee] = joined;
  await Promise.all([
    solve(sam, 'step1'),
    solve(namesake, 'step2'),
    solve(gone, 'step3'),
    solve(lee, 'step7'),
  ]);
  await boaster.call('sync', { place: { ...PLACE, status: 'passed', passed: 99, solved: 29 } });
  await boaster.write('.backups/v1/snake/07-wraparound/001.ts', solutionText('step7'));
  await server.teacher('remove', { student: gone.id, isRemoved: true });

  const { totals, rows, said } = await grade({ ...asItLies(), 'At home.zip': handin(15) });
  expect(totals).toEqual({
    'At home': 15,
    Boaster: 0,
    lee_1001_5_x: 8,
    lee_1001_6_y: 0,
    Sam: 1,
    'Sam (2)': 2,
  });
  expect(rows[1].cells.map(({ outcome }) => outcome)).toEqual(Array(4).fill('not-started'));
  expect(rows.flatMap(({ notes }) => notes)).toEqual(
    Array(2).fill(expect.stringContaining('may be the same student')),
  );
  expect(said).toContain('Removed from the class, and so not graded: Gone.');

  const listed = await grade(asItLies(), { list: csv('Sam', 'Boaster') });
  expect(listed.marks()).toEqual({ Boaster: 0 });
  expect(Object.keys(listed.asked)).toEqual(expect.arrayContaining(['Sam', 'Sam (2)']));
});

test('a mark by hand follows a student who is renamed, and their old name goes to no one else', async () => {
  const server = await folder.start();
  const first = await server.join('xX_Ada_Xx');
  const out = new Map([['overrides.csv', csv('student,step,mark,comment', 'xX_Ada_Xx,step7,5,')]]);
  expect((await grade(asItLies(), { out })).totals).toEqual({ xX_Ada_Xx: 5 });
  await server.teacher('rename', { student: first.id, name: 'Ada Lovelace' });
  await server.join('xX_Ada_Xx');
  expect((await grade(asItLies(), { out })).totals).toEqual({
    'Ada Lovelace': 5,
    'xX_Ada_Xx (2)': 0,
  });
});
