// What each course site does that could put a mark in the wrong place, or lose it.
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { orderOfDate } from '../../src/grading/sites/dates.ts';
import { solutionText } from '../support/workshop.ts';
import { zip } from './class.ts';
import { csv, filesWorth, grade, handin } from './in-memory.ts';

const returned = ({ out }) => unzipSync(out.get('feedback.zip'));
const marksAt = ({ table }, at) =>
  table('upload.csv')
    .slice(1)
    .map((cells) => cells.at(at));

describe('Canvas', () => {
  const book = (title = 'Snake', points = '15', mark = '') =>
    csv(
      `Student,ID,Section,${title} (7),Current Score (2026)`,
      `Points Possible,,,${points},(read only)`,
      `"Xu, Di",101,A,${mark},`,
      '"Young, Ed",2026,A,,',
      '"Lovelace, Ada",3,A,,',
    );

  test.each([undefined, book()])(
    'names that no site made are students of their own %#',
    async (list) => {
      const names = [
        'cs_101_1_ada',
        'cs_101_2_bo',
        'Cy_2026_10_05',
        'di_2026_10_05',
        'ed_5_10_2026',
      ];
      const result = await grade(
        Object.fromEntries(names.map((name, at) => [`${name}.zip`, handin(at + 1)])),
        { list },
      );
      expect(result.totals).toEqual(Object.fromEntries(names.map((name, at) => [name, at + 1])));
      expect(result.out.has('feedback.zip')).toBe(false);
      if (list)
        expect([marksAt(result, -1), result.asked.cs_101_1_ada]).toEqual([
          ['15', '', '', ''],
          'Lovelace, Ada',
        ]);
    },
  );

  test('an id with another name beside it gets no mark', async () => {
    const result = await grade({ 'paira_101_500_us.zip': handin(3) }, { list: book() });
    expect([marksAt(result, -1), result.asked]).toEqual([
      ['15', '', '', ''],
      { paira_101: 'Xu, Di' },
    ]);
  });

  test.each([
    book().replace(',101,', ',101.0,'),
    book().replace('Snake (7)', 'Snake （7）'),
    book('Snake', '１５'),
  ])('a gradebook as a spreadsheet may save it reads the same %#', async (list) => {
    expect(marksAt(await grade({ 'xudi_101_5_a.zip': handin(3) }, { list }), -1)[1]).toBe('3');
  });

  test('a student whom the gradebook confirms may send two zips', async () => {
    const result = await grade(
      { 'xudi_101_5_a.zip': handin(1), 'xudi_101_6_b.zip': handin(2) },
      { list: book() },
    );
    expect(marksAt(result, -1)).toEqual(['15', '3', '', '']);
  });

  test('feedback opens under the name of the upload', async () => {
    const result = await grade({
      'ada_1_11_Ada.zip': handin(1),
      'bo_2_12_step7.ts': solutionText('step7'),
      'cy_3_13_work.pdf': '%PDF',
    });
    const files = returned(result);
    expect(Object.keys(files)).toEqual(['ada_1_11_feedback.zip', 'bo_2_12_feedback.ts']);
    expect(
      Buffer.from(unzipSync(files['ada_1_11_feedback.zip'])['feedback.html']).toString(),
    ).toContain('ada_1');
    expect(Buffer.from(files['bo_2_12_feedback.ts']).toString()).toMatch(/^\/\/ .*8 of 15 points/);
    expect(result.said).toContain('send their pages yourself: cy_3.');
  });

  test.each([
    [book('Snake', '15', 'complete'), /holds "complete", so it is not marked in points/],
    [book('Snake', '15', 'bestanden'), /holds "bestanden"/],
    [book('Snake', 'n/a'), /holds "n\/a"/],
    [book('Snake Final Score'), /ignores a column whose title holds "Final Score"\. Rename/],
  ])('a column that would not take the marks is refused, with why %#', async (list, says) => {
    await expect(grade({ 'a.zip': handin(1) }, { list })).rejects.toThrow(says);
  });
});

describe('Moodle', () => {
  const GROUPS = {
    'Pair A_3_assignsubmission_file/a.zip': handin(3),
    'Pair B_1_assignsubmission_file/b.zip': handin(5),
  };
  const sheet = (header, word) =>
    csv(
      header,
      ...['Ada,Pair A', 'Bo,Pair A', 'Cy,Pair B', 'Di,Default group'].map(
        (it, at) => `${word} ${at + 1},${it},,15.00`,
      ),
    );
  const ENGLISH = sheet('Identifier,Full name,Group,Grade,Maximum Grade', 'Participant');
  const one = (status, most = '10.00', canChange = 'Yes') =>
    csv(
      'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed',
      `Participant 1,Ada,${status},,${most},${canChange}`,
    );
  const ADA = { 'Ada_1_assignsubmission_file/a.zip': handin(15) };

  test.each([
    ENGLISH,
    sheet('ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung', 'Teilnehmer/in'),
  ])("a group's mark goes to each member %#", async (list) => {
    expect(marksAt(await grade(GROUPS, { list }), 3)).toEqual(['3', '3', '5', '']);
  });

  test("without the Group column, a group's id is not taken for a student's, in marks or in feedback", async () => {
    const result = await grade(GROUPS, {
      list: ENGLISH.replaceAll(/,(Group|Pair .|Default group)/g, ''),
    });
    expect(marksAt(result, 2)).toEqual(['', '', '', '']);
    expect(result.said).toContain('Pair A has the id of row 4, but not its name');
    expect(result.out.has('feedback.zip')).toBe(false);
  });

  test('a mark by hand for participant 3 does not go to group 3', async () => {
    const out = new Map([['overrides.csv', 'student,step,mark\n3,total,9']]);
    expect(marksAt(await grade(GROUPS, { list: ENGLISH, out }), 3)).toEqual(['3', '3', '5', '']);
  });

  test('the folder of those in no group is asked about', async () => {
    const { asked } = await grade(
      { 'Default group_assignsubmission_file/a.zip': handin(1) },
      { list: ENGLISH },
    );
    expect(asked).toEqual({ 'Default group': 'Di' });
  });

  test('teammates who each have a folder are not copies of each other', async () => {
    const lines = Array.from(
      { length: 40 },
      (_, at) => `const spare${at} = [${'1 + '.repeat(at)}${at}].length * ${at};`,
    );
    const work = `${solutionText('step7')}\n${lines.join('\n')}`;
    const folders = ['Pair A-Ada_1', 'Pair A-Bo_2'].map((it) => [
      `${it}_assignsubmission_file_/step7.ts`,
      work,
    ]);
    const list = ENGLISH.replace('Ada', 'Ada One').replace('Bo', 'Bo Two');
    const files = Object.fromEntries(
      folders.map(([name, text]) => [name.replace('Ada', 'Ada One').replace('Bo', 'Bo Two'), text]),
    );
    expect((await grade(files)).copies).toHaveLength(1);
    const result = await grade(files, { list });
    expect([result.copies, marksAt(result, 3)]).toEqual([[], ['8', '8', '', '']]);
  });

  test('marked anonymously, the id is enough', async () => {
    const list = csv('Identifier,Status,Grade,Maximum Grade', 'Participant 7,Submitted,,15.00');
    expect(
      marksAt(await grade({ 'Participant_7_assignsubmission_file/a.zip': handin(2) }, { list }), 2),
    ).toEqual(['2']);
  });

  test('a bonus is capped at the maximum, with a word', async () => {
    const result = await grade(ADA, {
      list: one('Submitted'),
      out: new Map([['overrides.csv', 'student,step,mark\nAda,own,3']]),
    });
    expect(marksAt(result, 3)).toEqual(['10']);
    expect(result.said).toContain('are capped at that: Ada (12)');
  });

  test.each([
    [one('Draft (not submitted)'), 'this is a draft'],
    [one('Submitted', '10.00', 'No'), 'Locked in Moodle, and left so: Ada'],
  ])('a draft and a locked mark are listed %#', async (list, says) => {
    expect((await grade(ADA, { list })).said).toContain(says);
  });

  test.each(['"10,000"', '10.000'])('a maximum of %s is asked about', async (most) => {
    await expect(grade(ADA, { list: one('Submitted', most) })).rejects.toThrow(
      'could be 10 or 10000',
    );
  });

  test('two maximums are refused', async () => {
    const list = `${one('Submitted')}Participant 2,Bo,Submitted,,100.00,Yes`;
    await expect(grade(ADA, { list })).rejects.toThrow('row 3: "Maximum Grade" is "100.00" here');
  });

  test('rows that have run into one cell are refused', async () => {
    const list = `${one('"Submitted')}Participant 2,Bo,Submitted",,10.00,Yes\r\n`;
    await expect(grade(ADA, { list })).rejects.toThrow('row 2: A quote');
  });
});

describe('Blackboard', () => {
  const book = (title, ...users) =>
    csv(
      `Last Name\tFirst Name\tUsername\t${title} [Total Pts: 15 Score] |1`,
      ...users.map((it) => `X\t${it}\t${it}\t`),
    );
  const ANN = { 'Week2_ann_lee_attempt_2030-01-02-09-00-00_a.zip': handin(3) };

  test('an export with tabs becomes a .csv with commas and quotes', async () => {
    const { out } = await grade(ANN, { list: book('Week2', 'lee', 'ann_lee') });
    expect(out.get('upload.csv').split('\r\n').slice(1)).toEqual([
      '"X","lee","lee",""',
      '"X","ann_lee","ann_lee","3"',
      '',
    ]);
  });

  test.each([
    [book('Week2', 'lee'), ['']],
    [book('Snake', 'lee'), ['']],
    [book('Snake', 'lee', 'ann_lee'), ['', '']],
    [book('Snake', 'ann_lee'), ['3']],
    [book('Week2_ann', 'lee', 'ann_lee'), ['3', '']],
  ])('a username is taken only where the title surely ends %#', async (list, marks) => {
    expect(marksAt(await grade(ANN, { list }), 3)).toEqual(marks);
  });
});

describe('Brightspace', () => {
  test.each([
    'May 3, 2026 905 PM',
    '3 mei 2026 2105',
    '3 mai 2026 21 h 05',
    '3 de mayo de 2026 905 p. m.',
    '3. Mai 2026 21_05',
    '03 May, 2026 9:05\u202FPM',
    '2026-05-03 2105',
    '2026年5月3日 2105',
  ])('%s is read', (date) => {
    expect(orderOfDate(date)).toBe(Date.UTC(2026, 4, 3, 21, 5));
  });

  test.each(['3-5-2026 2105', '3 xyz 2026 2105', 'May 3, 2026'])('%s is not guessed', (date) => {
    expect(orderOfDate(date)).toBeNaN();
  });

  const twice = (first, second) => ({
    [`5-77 - Ada - ${first}/step7.ts`]: '}{',
    [`5-77 - Ada - ${second}/step7.ts`]: solutionText('step7'),
  });

  test('the later upload counts, and feedback goes back in its folder', async () => {
    const result = await grade(twice('30 april 2026 900', '3 mei 2026 800'));
    expect(result.totals).toEqual({ Ada_5: 8 });
    expect(Object.keys(returned(result))).toEqual(['5-77 - Ada - 3 mei 2026 800/feedback.html']);
  });

  test('uploads that cannot be put in order are asked about, and get no mark in the gradebook', async () => {
    const list = csv(
      'Username,Last Name,First Name,Snake Points Grade,End-of-Line Indicator',
      '#a,,Ada,,#',
    );
    const result = await grade(twice('3-5-2026 900', '4-3-2026 800'), { list });
    expect(result.said).toContain(
      '3-5-2026 900/step7.ts, 5-77 - Ada - 4-3-2026 800/step7.ts. Keep only one',
    );
    expect(marksAt(result, 3)).toEqual(['']);
  });

  test("the hand-ins' own times put them in order, if the names cannot", async () => {
    const { totals } = await grade({
      '5-77 - Ada - 3-5-2026 900/a.zip': handin(9, 'Ada', { madeAt: '2026-05-03T09:00:00Z' }),
      '5-77 - Ada - 4-3-2026 800/a.zip': zip({
        'step7.ts': '}{',
        'handin.json': '{ "version": 1, "name": "Ada", "madeAt": "2026-03-04T08:00:00Z" }',
      }),
    });
    expect(totals).toEqual({ Ada_5: 9 });
  });
});

describe('Teams', () => {
  const under = (folder, mark) =>
    Object.entries(filesWorth(mark)).map(([name, text]) => [`${folder}/${name}`, text]);
  const download = (top) =>
    Object.fromEntries([
      ...under(`${top}/Ada Lovelace/Week 1/Version 1`, 1),
      ...under(`${top}/Ada Lovelace/Week 2/Version 2`, 15),
      ...under(`${top}/Ada Lovelace/Week 2/Version 10`, 3),
      ...under(`${top}/Bo Two/Week 1/Version 1`, 4),
    ]);

  test('the teacher chooses the assignment', async () => {
    await expect(grade(download('Submitted files'))).rejects.toMatchObject({
      choices: ['Week 1', 'Week 2'],
    });
  });

  test.each(['Submitted files', 'Student Work/Submitted files', 'Eingereichte Dateien', '.'])(
    'the highest version counts, in %s',
    async (top) => {
      const { marks, said } = await grade(download(top), {
        words: ['Week', '2'],
        list: 'Lovelace, Ada\nTwo, Bo',
      });
      expect(marks()).toEqual({ 'Lovelace, Ada': 3 });
      expect(said).toContain('Version 10 is graded');
      expect(said).toContain('Have no folder for "Week 2", and so no row: Bo Two.');
    },
  );
});
