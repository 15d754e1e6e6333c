// From each site's download and export to its upload. The classes are made up.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { makeCourse, sideways, solved, turn, wrap, writeFiles, zip } from './class.ts';

const workshop = makeCourse();
afterAll(workshop.remove);
const inScratch = (...parts) => path.join(workshop.scratch, ...parts);
const read = (...parts) => fs.readFileSync(inScratch(...parts), 'utf8');
const run = (...words) => workshop.run(['grade', ...words], { INIT_CWD: workshop.scratch });
const csv = (...lines) => `${lines.join('\r\n')}\r\n`;

/** Worth 6, 1 and 2 of the course's 6 points. */
const [FULL, TURN, WRAP] = [zip(solved), zip({ 'step3.ts': turn }), zip({ 'step7.ts': wrap })];

async function grade(site, download, gradebook, ...words) {
  writeFiles(workshop.scratch, { [`${site}.zip`]: zip(download), [`${site}.csv`]: gradebook });
  const { code, out } = await run(`${site}.zip`, site, `${site}.csv`, ...words);
  expect(code, out).toBe(0);
  // Unpacked by hand, it is the same class.
  writeFiles(inScratch(`${site} unpacked`), download);
  await run(`${site} unpacked`, `${site} again`, `${site}.csv`, ...words);
  for (const file of ['grades.csv', 'upload.csv'])
    expect(read(`${site} again`, file)).toBe(read(site, file));
  const zipped = inScratch(site, 'feedback.zip');
  const pages = fs.existsSync(zipped) && Object.keys(unzipSync(fs.readFileSync(zipped))).sort();
  return {
    out,
    pages,
    upload: read(site, 'upload.csv'),
    rows: read(site, 'grades.csv').trim().split('\r\n').slice(1),
  };
}

const canvasBook = (...marks) =>
  csv(
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (41),Week 2 (42),Current Score',
    ',,,,,Manual Posting,,',
    '    Points Possible,,,,,10.00,30.00,(read only)',
    ...[
      '"One, Ana",1001,007,a1,A,9.50',
      '"Two, Bo",1002,,b2,A,',
      '"Three, Çelik",1003,,c3,A,EX',
      '=Four,1004,,d4,A,',
      'Five,1005,,e5,A,',
    ].map((row, at) => `${row},${marks[at] ?? ''},95`),
  );

const canvasUpload = (...marks) =>
  csv(
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 2 (42)',
    ',,,,,',
    '    Points Possible,,,,,30.00',
    ...[
      '"One, Ana",1001,007,a1,A',
      '"Two, Bo",1002,,b2,A',
      '"Three, Çelik",1003,,c3,A',
      '=Four,1004,,d4,A',
      'Five,1005,,e5,A',
    ].map((row, at) => `${row},${marks[at] ?? ''}`),
  );

test('Canvas', async () => {
  const { out, pages, upload, rows } = await grade(
    'canvas',
    {
      'oneana_1001_501_Ana.zip': FULL,
      'oneana_1001_502_notes.pdf': '%PDF',
      'twobo_LATE_1002_503_Bo.zip': TURN,
      'twobo_LATE_1002_504_07-wraparound.ts': wrap,
      'threeçelik_1003_999_07-wraparound.ts': sideways,
      'threeçelik_1003_1000_07-wraparound-1.ts': wrap,
      'four_1004_text.html': '<p>Sorry',
      'six_1006_507_Six.zip': TURN,
    },
    canvasBook(),
    'Week',
    '2',
  );
  expect(rows).toEqual([
    'oneana_1001,1,3,2,6',
    'twobo_1002,1,0,2,3',
    'threeçelik_1003,0,0,2,2',
    'six_1006_507_Six,1,0,0,1',
  ]);
  expect(upload).toBe(canvasUpload(30, 15, 10));
  expect(pages).toEqual([
    'oneana_1001_501_feedback.zip',
    'six_1006_507_feedback.zip',
    'threeçelik_1003_1000_feedback.ts',
    'twobo_LATE_1002_503_feedback.zip',
  ]);
  expect(out).toMatch(/Sent nothing.*: =Four; Five\./);
  expect(out).toMatch(/^Who is who\?\n {2}six_1006 is in no row/);
  expect(out).toContain('Two, Bo (late)');
  expect(read('canvas/report.html')).toMatch(/Two, Bo<\/a> <span[^>]*>late/);
});

test('Canvas, marked anonymously', async () => {
  const download = {
    'anon_a1B2c_7_x.zip': TURN,
    'anon_a1B2c_8_step7.ts': wrap,
    'LATE_anon_12345_9_y.zip': FULL,
  };
  const { rows, pages, upload, out } = await grade('anon', download, canvasBook(), 'week 2');
  expect(rows).toEqual(['anon_a1B2c,1,0,2,3', 'LATE_anon_12345_9_y,1,3,2,6']);
  expect(pages).toEqual(['LATE_anon_12345_9_feedback.zip', 'anon_a1B2c_7_feedback.zip']);
  expect(upload).toBe(canvasUpload());
  expect(out).toContain('anon_a1B2c is anonymous');
});

test.each([
  [
    'in English',
    'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)',
    (n, name, mark) => `Participant ${n},${name},Submitted,${mark},100.00,Yes,-`,
    '16.67',
  ],
  [
    'in German',
    'ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Bewertung)',
    (n, name, mark) => `Teilnehmer/in${n};${name};Abgegeben;${mark};100,00;Ja;-`,
    '16,67',
  ],
])('Moodle, %s', async (name, header, row, sixth) => {
  const book = (a = '', b = '') =>
    `\uFEFF${csv(header, row(11, 'Ana One', a), row(12, 'Ana One', b), row(13, 'Text Only', ''))}`;
  const { upload, pages, rows, out } = await grade(
    `moodle ${name}`,
    {
      'Ana One_11_assignsubmission_file/Ana.zip': FULL,
      'Ana One_11_assignsubmission_onlinetext/onlinetext.html': 'Hello',
      'Ana_One_12_assignsubmission_file_/03-no-reverse.ts': turn,
      'Text Only_13_assignsubmission_onlinetext/onlinetext.html': 'Hello',
    },
    book(),
  );
  expect(rows).toEqual([
    'Ana One_11_assignsubmission_file,1,3,2,6',
    'Ana_One_12_assignsubmission_file_,1,0,0,1',
  ]);
  expect(upload).toBe(book('100', sixth));
  expect(pages).toEqual([
    'Ana One_11_assignsubmission_file/feedback.html',
    'Ana One_12_assignsubmission_file/feedback.html',
  ]);
  expect(out).toMatch(/no file, and so have no row: Text Only/);
});

test('Blackboard', async () => {
  const book = (a = '', b = '') =>
    csv(
      'Last Name,First Name,Username,Total [Total Pts: up to 12 Score] |1,Snake_1 [Total Pts: 12 Score] |664617',
      `One,Ana,a_one,0,${a}`,
      `Two,Bo,b_one,0,${b}`,
    );
  const { upload, rows, out, pages } = await grade(
    'blackboard',
    {
      'Snake_1_a_one_attempt_2030-01-02-09-00-00.txt': 'Name: Ana One',
      'Snake_1_a_one_attempt_2030-01-02-09-00-00_Ana.zip': FULL,
      'Snake_1_a_one_attempt_2030-01-10-08-00-00.txt': 'Name: Ana One',
      'Snake_1_a_one_attempt_2030-01-10-08-00-00_Ana.zip': WRAP,
      'Snake_1_b_one_attempt_2030-01-03-09-00-00_step3.ts': turn,
    },
    book(),
  );
  expect(rows).toHaveLength(2);
  expect(upload).toBe(book('4', '2').replaceAll(/[^,\r\n]+/g, '"$&"'));
  expect(out).toContain('There were 2 attempts. The last, of 2030-01-10 08:00:00, is graded.');
  expect(pages).toBe(false);
});

test('Brightspace', async () => {
  const book = (a = '') =>
    csv(
      'OrgDefinedId,Username,Last Name,First Name,Snake Points Grade <Numeric MaxPoints:3 Weight:10>,End-of-Line Indicator',
      `#001,#a1,One,Ana,${a},#`,
      '#002,#b2,Two,Bo,,#',
      '#003,#b3,Two,Bo,,#',
    );
  const { upload, rows, out } = await grade(
    'brightspace',
    {
      'index.html': '<table>',
      '501-77 - Ana One - Jan 9, 2030 905 PM/step7.ts': sideways,
      '501-77 - Ana One - Jan 10, 2030 1130 AM/Ana.zip': FULL,
      '502-77 - Bo Two - Jan 9, 2030 100 PM - Bo.zip': TURN,
    },
    book(),
  );
  expect(rows).toEqual([
    'Ana One_501,1,3,2,6',
    '"502-77 - Bo Two - Jan 9, 2030 100 PM - Bo",1,0,0,1',
  ]);
  expect(upload).toBe(book('3'));
  expect(out).toContain('Bo Two could be row 3 or 4');
});

test('names that only look like a site’s stay two students', async () => {
  writeFiles(inScratch('alike'), { 'cs_101_1_ana.zip': TURN, 'cs_101_2_bo.zip': WRAP });
  await run('alike', 'alike out');
  expect(read('alike out/grades.csv')).toMatch(/cs_101_1_ana,1,0,0,1\r\ncs_101_2_bo,0,0,2,2/);
});

test.skipIf(process.platform !== 'linux')(
  'a name in an old encoding is graded in a zip, and explained in a folder',
  async () => {
    const bytes = zip({ 'JosX.zip': TURN }).toString('latin1').replaceAll('JosX', 'Jos\x82');
    writeFiles(workshop.scratch, {
      'old.zip': Buffer.from(bytes, 'latin1'),
      'old/other.zip': TURN,
    });
    fs.writeFileSync(
      Buffer.concat([Buffer.from(inScratch('old/Jos')), Buffer.from('\xe9.zip', 'latin1')]),
      TURN,
    );
    expect((await run('old.zip', 'old out')).out).toContain('1  José');
    expect((await run('old', 'old out')).out).toContain('old encoding. Rename it');
  },
);

test.each([
  [[], canvasBook(), /2 columns[^]*"Week 1"\n {2}"Week 2"/],
  [['Week 3'], canvasBook(), /"Week 3" is not a step, nor a column[^]*"Week 1"/],
  [['Week 1', 'step0'], canvasBook(), /step0 comes finished/],
  [['Week 1'], `${canvasBook()}"Open,1006`, /row 9: A quote/],
  [['Week 1'], `${canvasBook()}Six, Sam,1006,,f6,A,,,95`, /row 9: It has 9 cells/],
  [[], 'name,mark\r\n', /has no names in it/],
  [[], FULL, /is a workbook/],
])('wrong use %#: exit 2, and nothing is written', async (words, book, says) => {
  writeFiles(workshop.scratch, { 'one/a.zip': TURN, 'book.csv': book });
  expect(await run('one', 'never', 'book.csv', ...words)).toMatchObject({
    code: 2,
    out: expect.stringMatching(says),
  });
  expect(fs.existsSync(inScratch('never'))).toBe(false);
});

test('a class zip past its limits is refused before anyone is graded', async () => {
  const claiming = zip({ a: '', b: '', c: '' });
  for (
    let at = claiming.indexOf('PK\x01\x02');
    at >= 0;
    at = claiming.indexOf('PK\x01\x02', at + 1)
  )
    claiming.writeUInt32LE(2 ** 31, at + 24);
  const many = zip(
    Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`${at}.txt`, ''])),
  );
  writeFiles(workshop.scratch, { 'huge.zip': claiming, 'many.zip': many });
  expect(await run('huge.zip', 'never')).toMatchObject({
    code: 2,
    out: expect.stringContaining('limit of 4 GB'),
  });
  expect(await run('many.zip', 'never')).toMatchObject({
    code: 2,
    out: expect.stringContaining('limit of 20,000 files'),
  });
});
