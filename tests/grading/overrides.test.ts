import { describe, expect, test } from 'vitest';
import { sideways, zip } from './class.ts';
import { filesWorth, grade, handin } from './in-memory.ts';

const CLASS = {
  'José.zip': handin(15),
  '=1+1.zip': handin(0),
  '007.zip': handin(0),
  'bo_12_345_Bo.zip': handin(0),
  'Al_1_assignsubmission_file/a': '',
  'Al_2_assignsubmission_file/a': '',
  'Week_ann_lee_attempt_2030-01-02_a.zip': handin(0),
  'Week_lee_attempt_2030-01-02_a.zip': handin(0),
};
const HEADER = 'student,step,mark,comment\n';
const folderWith = (overrides) => new Map([['overrides.csv', overrides]]);

async function overridesIn(content, options = {}) {
  const { rows, rubric, warnings } = await grade(CLASS, { out: folderWith(content), ...options });
  const given = rows.flatMap(({ student, cells, extras, total, byHand }) =>
    [
      ...cells.map((it, at) => ({ ...it, id: rubric.steps[at].id })),
      ...extras.map((it) => ({ ...it, id: it.step.id })),
      { id: 'total', points: total, byHand },
    ].flatMap((it) => (it.byHand ? [[student.name, it.id, it.points, it.byHand.comment]] : [])),
  );
  return { given, notes: warnings.filter((it) => it.startsWith('overrides')) };
}

const CLEAN = `${HEADER}José,step7,1.5,"“Close”, but\nsee me"\n`;
test.each([
  ['plain', CLEAN],
  ['with a mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['from cells in scientific format', CLEAN.replace('1.5', '1.50E+00')],
  ['in Windows-1252', Buffer.from(CLEAN.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  [
    'as Unicode text',
    Buffer.from(
      '\uFEFFstudent\tstep\tmark\tcomment\r\nJosé\t7\t1.5\t"“Close”, but\nsee me"',
      'utf16le',
    ),
  ],
  [
    'with semicolons and a title',
    'sep=;\nWeek 1;;;\n\nStep; Student ;Comment;Mark;\nStep 7;jose\u0301;"“Close”, but\nsee me";1,5;\n;;;;\n',
  ],
])('a file saved %s reads the same', async (_name, content) => {
  expect(await overridesIn(content)).toEqual({
    given: [['José', 'step7', 1.5, '“Close”, but\nsee me']],
    notes: [],
  });
});

test.each([
  ["'=1+1", '=1+1'],
  ['7', '007'],
  ['12', 'bo_12_345_Bo'],
  ['bo_LATE_12_99_Earlier', 'bo_12_345_Bo'],
  ['Week_ann_lee_attempt_2030-01-01_a', 'Week_ann_lee_attempt_2030-01-02_a'],
])('%s is the student %s', async (typed, name) => {
  expect((await overridesIn(`${HEADER}${typed},total,1,`)).given).toEqual([
    [name, 'total', 1, undefined],
  ]);
});

test('a name from the class list will do', async () => {
  const { totals } = await grade(
    { 'handin.zip': handin(1, 'Ada Lovelace') },
    { list: 'Lovelace, Ada', out: folderWith(`${HEADER}Ada Lovelace,total,9,`) },
  );
  expect(totals).toEqual({ handin: 9 });
});

test.each([
  ['Nobody,step7,1,', 'No student here is called "Nobody"'],
  ['Al,step7,1,', /could be Al_1.* or Al_2/],
  ['José,step99,1,', 'There is no step "step99"'],
  ['José,step5,1,', 'step5 is not graded in this run'],
  ['José,,1,', 'Its mark has no step'],
])('%s is reported, and not used', async (line, says) => {
  expect(await overridesIn(`${HEADER}${line}`)).toEqual({
    given: [],
    notes: [expect.stringMatching(says)],
  });
});

test.each([
  ['José,step7,good,', /row 2: The mark "good"/],
  ['José,step7,-1,', /row 2: The mark "-1"/],
  ['José,step7,1,5,Close', /row 2: It has more cells/],
  ['José,step7,1,5', /row 2: Is the mark 1\.5, or 1 with the comment "5"\?/],
  ['José,step7,1,\n\nJosé,7,2,', /row 4: An earlier row gives José 1/],
  ['José,step7,1,"Nearly there\n007,step7,2,Good\n12,step7,3,"Well, yes"', /row 2: A quote/],
  ['José,step7,1,"Nearly there\n007,step7,,It is 5"', /row 2: A quote/],
  ['José,step7,1,"Nearly there\nAbsent,total,2\n"', /row 2: A quote/],
  ['José,step7,1,"Nearly there\n007,step7,2,Good', /row 2: A quote/],
])('%j is refused with its row, and nothing is written', async (lines, says) => {
  const out = folderWith(`${HEADER}${lines}`);
  await expect(grade(CLASS, { out })).rejects.toThrow(says);
  expect(out.size).toBe(1);
});

test('a comment may have lines with commas in them', async () => {
  const comment = 'Edges:\nleft, right, top, bottom\n4, 5, 6, go';
  expect((await overridesIn(`${HEADER}José,step7,1,"${comment}"`)).given[0][3]).toBe(comment);
});

describe('hunts and own features', () => {
  const rows = `${HEADER}José,own,4,\nJosé,hunt7,1,`;

  test('count only if they are named, when steps are named', async () => {
    const run = (...words) =>
      grade(CLASS, { out: folderWith(rows), points: { own: 5, hunt7: 2 }, words });
    const left = await run('step7');
    expect([left.totals.José, left.rubric.total]).toEqual([8, 8]);
    expect(left.said).toContain('own is not graded in this run');
    expect((await run('step7', 'own')).totals.José).toBe(12);
  });

  test('take a bonus with no warning, if they have no points', async () => {
    const { totals, said } = await grade(CLASS, { out: folderWith(rows) });
    expect(totals.José).toBe(20);
    expect(said).toContain('own: a bonus of 4');
    expect(said).not.toContain('is more than');
  });
});

test('beside a total by hand stands what the tests gave, without any other mark by hand', async () => {
  const { said, out } = await grade(CLASS, {
    out: folderWith(`${HEADER}José,step7,2,\nJosé,total,12,`),
  });
  expect(said).toContain('total: 12, where the tests gave 15');
  expect(out.get('feedback/José.html')).toContain('The tests gave 15');
});

describe('a mark by hand remembers', () => {
  const BROKEN = { 'Ada.zip': zip({ ...filesWorth(1), 'step7.ts': '}{' }) };
  const MENDED = { 'Ada.zip': handin(9) };
  const ROW = `${HEADER}Ada,step7,0.5,Does not run`;

  test('its work, and asks in each run until its row is changed', async () => {
    const out = folderWith(ROW);
    expect((await grade(BROKEN, { out })).handQuestions).toEqual([]);
    for (const _ of [1, 2]) {
      const { totals, said } = await grade(MENDED, { out });
      expect(totals.Ada).toBe(1.5);
      expect(said).toMatch(
        /row 2: Ada's mark of 0.5 for step7 still counts, but the work has changed/,
      );
      expect(out.get('feedback/Ada.html')).toContain('step7 has changed since it was marked');
    }
    expect(out.get('overrides.csv')).toBe(ROW);
    out.set('overrides.csv', `${HEADER}Ada,step7,0.5,Too late`);
    expect((await grade(MENDED, { out })).handQuestions).toEqual([]);
  });

  test('the work that the teacher saw, if the row and new work come in one run', async () => {
    const { out } = await grade(BROKEN);
    out.set('overrides.csv', ROW);
    expect((await grade(MENDED, { out })).handQuestions).toHaveLength(1);
  });

  test('through a run of other students or other steps, and a change to another step is no matter', async () => {
    const out = folderWith(ROW);
    await grade(BROKEN, { out });
    await grade({ 'Bo.zip': handin(1) }, { out });
    await grade(MENDED, { out, words: ['step1'] });
    expect((await grade({ 'Ada.zip': zip({ 'step7.ts': '}{' }) }, { out })).handQuestions).toEqual(
      [],
    );
    expect(
      (await grade({ 'Ada.zip': zip({ 'step7.ts': sideways }) }, { out })).handQuestions,
    ).toHaveLength(1);
  });

  test('what the step was out of', async () => {
    const out = folderWith(ROW);
    await grade(BROKEN, { out });
    expect((await grade(BROKEN, { out, points: { step7: 1 } })).said).toContain(
      'was given out of 8, and is now out of 1',
    );
  });

  test("the steps of a total, so last week's is not used", async () => {
    const out = folderWith(`${HEADER}Ada,total,0.5,Late`);
    const week = (step) => grade(MENDED, { out, words: [step] });
    expect((await week('step1')).totals.Ada).toBe(0.5);
    const second = await week('step7');
    expect(second.totals.Ada).toBe(8);
    expect(second.said).toContain(
      'was given for step1, and this run grades other steps. It was not used.',
    );
    expect(out.get('feedback/Ada.html')).not.toContain('Late');
    expect((await week('step1')).totals.Ada).toBe(0.5);
  });

  test.each([
    ['step1', 0.5],
    ['step7', 8],
  ])('in a folder that has only grades.csv to go by: %s', async (step, total) => {
    const out = folderWith(`${HEADER}Ada,total,0.5,`).set(
      'grades.csv',
      '\uFEFFstudent,step1,total\r\nAda,1,1\r\n',
    );
    expect((await grade(MENDED, { out, words: [step] })).totals.Ada).toBe(total);
  });

  test('from a marked-work.json of version 1, and not from a later one', async () => {
    const stored = `{"version":1,"students":[{"name":"Ada","graded":{"step7":[8,"1f"]},"byHand":{}}]}`;
    const run = (text) => grade(MENDED, { out: folderWith(ROW).set('marked-work.json', text) });
    expect((await run(stored)).handQuestions).toHaveLength(1);
    await expect(run(stored.replace('1', '2'))).rejects.toThrow('needs a newer Snake Workshop');
  });
});
