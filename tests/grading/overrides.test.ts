import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseSettings } from '../../src/course/settings.ts';
import { readOverrides } from '../../src/grading/intake/overrides.ts';
import { readRoster } from '../../src/grading/intake/roster.ts';
import { createRubric } from '../../src/grading/marking/rubric.ts';
import { remove } from '../support/workshop.ts';
import { writeFiles } from './class.ts';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'overrides-'));
afterAll(() => remove(scratch));
const names = [
  'José.zip',
  '=1+1.zip',
  '007.zip',
  'bo_12_345_Bo.zip',
  'Al_1_assignsubmission_file/a',
  'Al_2_assignsubmission_file/a',
];
writeFiles(path.join(scratch, 'class'), Object.fromEntries(names.map((name) => [name, ''])));
const rubric = createRubric(parseSettings('{ "steps": [3, 7], "points": { "step7": 2 } }'));

async function overridesIn(content) {
  writeFiles(scratch, { 'overrides.csv': content });
  const { students } = await readRoster(path.join(scratch, 'class'));
  const { of, notes } = readOverrides(path.join(scratch, 'overrides.csv'), students, rubric);
  return { given: Object.fromEntries([...of].map(([{ name }, it]) => [name, it])), notes };
}

const HEADER = 'student,step,mark,comment\n';
const CLEAN = `${HEADER}José,step7,1.5,"Close, but\nsee me"\n`;
test.each([
  ['plain', CLEAN],
  ['with a mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['from cells in scientific format', CLEAN.replace('1.5', '1.50E+00')],
  ['in Windows-1252', Buffer.from(CLEAN, 'latin1')],
  [
    'as Unicode text',
    Buffer.from(
      '\uFEFFstudent\tstep\tmark\tcomment\r\nJosé\t7\t1.5\t"Close, but\nsee me"',
      'utf16le',
    ),
  ],
  [
    'with semicolons and a title',
    'sep=;\nWeek 1;;;\n\nStep; Student ;Comment;Mark;\nStep 7;jose\u0301;"Close, but\nsee me";1,5;\n;;;;\n',
  ],
])('a file saved %s reads the same', async (_name, content) => {
  expect(await overridesIn(content)).toEqual({
    given: { José: { step7: { mark: 1.5, comment: 'Close, but\nsee me' } } },
    notes: [],
  });
});

test.each([
  ["'=1+1", '=1+1'],
  ['7', '007'],
  ['12', 'bo_12_345_Bo'],
  ['bo_LATE_12_99_Earlier', 'bo_12_345_Bo'],
])('%s is the student %s', async (typed, name) => {
  expect(Object.keys((await overridesIn(`${HEADER}${typed},total,1,`)).given)).toEqual([name]);
});

test.each([
  ['Nobody,step7,1,', 'No student here is called "Nobody"'],
  ['Al,step7,1,', /could be Al_1.* or Al_2/],
  ['José,step99,1,', 'There is no step "step99"'],
  ['José,step5,1,', 'step5 is not graded in this run'],
  ['José,,1,', 'Its mark has no step'],
])('%s is reported, and not used', async (line, says) => {
  expect(await overridesIn(`${HEADER}${line}`)).toEqual({
    given: {},
    notes: [expect.stringMatching(says)],
  });
});

test.each([
  ['José,step7,good,', /row 2: The mark "good"/],
  ['José,step7,-1,', /row 2: The mark "-1"/],
  ['José,step7,1,5,Close', /row 2: It has more cells/],
  ['José,step7,1,\n\nJosé,7,2,', /row 4: An earlier row gives José 1/],
])('%j is refused, with its row', async (lines, says) => {
  await expect(overridesIn(`${HEADER}${lines}`)).rejects.toThrow(says);
});
