import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../src/node/project.ts';
import { runIn } from '../authoring/support.ts';
import { solutionText, stepNamed } from '../support/workshop.ts';
import { makeCourse, sideways, turn, wrap, writeFiles, zip } from './class.ts';

const instructor = makeCourse();
afterAll(instructor.remove);
const at = (...parts) => path.join(instructor.scratch, ...parts);
const read = (...parts) => fs.readFileSync(at(...parts), 'utf8');
const fileOf = (step) => stepNamed(step).files.exercise;

async function succeed(...words) {
  const { code, out } = await instructor.run(words, { INIT_CWD: instructor.scratch });
  expect(code, out).toBe(0);
  return out;
}

function unzipOver(handout, student) {
  fs.cpSync(at(handout), at(student), { recursive: true });
  if (!fs.existsSync(at(student, 'node_modules')))
    fs.symlinkSync(path.join(ROOT, 'node_modules'), at(student, 'node_modules'), 'junction');
}

async function handIn(student) {
  await runIn(at(student), ['handin', student]);
  return fs.readFileSync(at(student, `${student}.zip`));
}

test('three weeks of a course lose no work, mark or comment', async () => {
  // Week 1.
  await succeed('handout', 'first');
  for (const student of ['ana', 'bo', 'cy']) unzipOver('first', student);
  for (const student of ['ana', 'bo']) await runIn(at(student), ['hint', 'step3']);
  writeFiles(at('ana'), { [fileOf('step3')]: turn, [fileOf('step7')]: sideways });
  writeFiles(at('bo'), { [fileOf('step3')]: turn });
  writeFiles(instructor.scratch, { 'class.zip': zip({ 'ana_1_10_ana.zip': await handIn('ana') }) });
  await succeed('grade', 'class.zip', 'out', 'step3', '7');
  expect(read('out/grades.csv')).toBe('\uFEFFstudent,step3,step7,total\r\nana_1_10_ana,1,1,2\r\n');

  const overrides = `${read('out/overrides.csv')}ana_1_10_ana,step7,1.5,<b>Nearly</b> there\r\nnobody,step7,1,\r\n`;
  writeFiles(at('out'), { 'overrides.csv': overrides });
  expect(await succeed('grade', 'class.zip', 'out', 'step3', '7')).toContain(
    'row 3: No student here',
  );

  // Week 2. A test and two starters are corrected. Cy stays on the first handout.
  const test7 = stepNamed('step7').files.test;
  instructor.write(test7, instructor.read(test7).replace('top edge', 'the corrected edge'));
  for (const step of ['step5', 'step7'])
    instructor.write(
      stepNamed(step).files.solution,
      solutionText(step).replace('// >>> ', '// >>> (corrected) '),
    );
  await succeed('handout', 'second');
  for (const student of ['ana', 'bo']) unzipOver('second', student);
  const { out } = await runIn(at('ana'), ['test', 'step7']);
  expect(out).toContain('step7 has a new starter. Your work is kept.');
  await runIn(at('bo'), ['test', 'step3']);
  for (const student of ['ana', 'bo']) {
    expect(read(student, fileOf('step3'))).toBe(turn);
    expect(read(student, fileOf('step5'))).toContain('TODO: (corrected)');
    expect(read(student, test7)).toContain('the corrected edge');
  }
  expect(read('ana', fileOf('step7'))).toBe(sideways);

  writeFiles(at('cy'), { [fileOf('step7')]: wrap });
  const week2 = { 'ana_1_20_ana-1.zip': await handIn('ana'), 'cy_3_21_cy.zip': await handIn('cy') };
  writeFiles(instructor.scratch, { 'class.zip': zip(week2) });
  const second = await succeed('grade', 'class.zip', 'out');
  expect(second).toMatch(/cy_3\n {2}This came from the handout of \d{4}.* its tests differ/);
  expect(second.match(/not the current one/g)).toHaveLength(1);

  // Week 3. Bo's late hand-in is graded alone, and then with the rest.
  const late = { 'bo_LATE_2_30_bo.zip': await handIn('bo') };
  writeFiles(at('late'), late);
  const marks = read('out/grades.csv');
  const kept = /lacks 2 students.*kept whole in (.*)\. For/.exec(
    await succeed('grade', 'late', 'out'),
  )[1];
  expect(fs.readFileSync(path.join(kept, 'grades.csv'), 'utf8')).toBe(marks);
  expect(fs.readdirSync(path.join(kept, 'feedback'))).toHaveLength(2);

  writeFiles(instructor.scratch, { 'class.zip': zip({ ...week2, ...late }) });
  await succeed('grade', 'class.zip', 'out');
  expect(read('out/grades.csv').trim().split('\r\n').slice(1)).toEqual([
    'ana_1_20_ana-1,1,0,1.5,2.5',
    'bo_LATE_2_30_bo,1,0,0,1',
    'cy_3_21_cy,0,0,2,2',
  ]);
  for (const page of ['report.html', 'feedback/ana_1_20_ana-1.html'])
    expect(read('out', page)).toContain('&lt;b>Nearly&lt;/b> there');
  expect(read('out/overrides.csv')).toBe(overrides);
});
