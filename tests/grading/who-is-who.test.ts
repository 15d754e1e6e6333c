import { describe, expect, test } from 'vitest';
import { csv, edition, grade, handin } from './in-memory.ts';

const LIST = csv('Ada Lovelace', 'Müller, Zoë', 'Sam Jones', 'Sam Lee', "Seán O'Brien");

describe('a file that a student named', () => {
  test.each([
    ['Zoe Muller.zip', '', 'Müller, Zoë'],
    ['lovelace_ada_2026_10_05.zip', '', 'Ada Lovelace'],
    ['Copy of AdaLovelace (2).zip', '', 'Ada Lovelace'],
    ['Week 2 - Sean OBrien.zip', '', "Seán O'Brien"],
    ['Ada Lovelace.zip', 'xX_snake_Xx', 'Ada Lovelace'],
    ['Sam.zip', 'Sam Lee', 'Sam Lee'],
    ['Sam week2.zip', 'Sam Lee', 'Sam Lee'],
    ['submission.zip', 'Sam Jones', 'Sam Jones'],
  ])('%s, signed %j, is surely from %s', async (file, signed, name) => {
    const { marks, asked, said } = await grade({ [file]: handin(3, signed) }, { list: LIST });
    expect([marks(), asked]).toEqual([{ [name]: 3 }, {}]);
    expect(said).not.toContain('classmate');
  });

  test.each([
    ['Ada.zip', '', 'Ada Lovelace'],
    ['Ada Lovelase.zip', '', 'Ada Lovelace'],
    ['Sam.zip', 'Sam', 'Sam Jones or Sam Lee'],
    ['Ada Lovelace and Bo.zip', '', 'Ada Lovelace'],
    ['Newcomer.zip', 'Ada Lovelace', 'Ada Lovelace'],
    ['Week Lee.zip', 'Sam Lee', 'Sam Lee'],
    ['zzz.zip', '', ''],
  ])('%s, signed %j, is asked about, with %j as the likeliest', async (file, signed, likeliest) => {
    const { marks, asked } = await grade({ [file]: handin(3, signed) }, { list: LIST });
    expect([marks(), asked]).toEqual([{}, { [file.slice(0, -4)]: likeliest }]);
  });

  test("with a classmate's name inside is matched, with a note that only the teacher sees", async () => {
    const { marks, said, out } = await grade(
      { 'Sam Lee.zip': handin(3, 'Ada Lovelace') },
      { list: LIST },
    );
    expect(marks()).toEqual({ 'Sam Lee': 3 });
    expect(said).toContain("is a classmate's: Ada Lovelace");
    expect(out.get('feedback/Sam Lee.html')).not.toContain('Lovelace');
  });

  test('by a username or a student number is matched, but not by a short number alone', async () => {
    const list = csv('Name,Username,ID', 'Ada,al7,1', 'Bo,bo9,2', 'Cy,cy3,30045', 'Di,di4,4');
    const files = {
      'AL7.zip': handin(1),
      '2.zip': handin(2),
      '30045.zip': handin(3),
      '4.zip': handin(4, 'Di'),
    };
    const { marks, asked } = await grade(files, { list });
    expect([marks(), asked]).toEqual([{ Ada: 1, Cy: 3, Di: 4 }, { 2: 'Bo' }]);
  });
});

test("the marks, the report and the feedback have the list's names and order", async () => {
  const files = {
    'a.zip': handin(1),
    'Sam.zip': handin(2),
    'Sam Lee.zip': handin(4),
    'z.zip': handin(3),
  };
  const out = new Map([
    ['who-is-who.csv', csv('hand-in,student', 'a,Sam Lee', 'Sam,Sam Jones', 'z,Ada Lovelace')],
    ['overrides.csv', csv('student,step,mark,comment', 'a,total,9,Good')],
  ]);
  const { table, said } = await grade(files, { list: LIST, out });
  expect(table('grades.csv').map((cells) => [cells[0], ...cells.slice(-2)])).toEqual([
    ['student', 'total', 'name in class list'],
    ['z', '3', 'Ada Lovelace'],
    ['Sam', '2', 'Sam Jones'],
    ['a', '9', 'Sam Lee'],
    ['Sam Lee', '4', ''],
  ]);
  expect(said).toMatch(/Ada Lovelace 3 .* Sam Jones 2 .* Sam Lee 9\*/);
  expect(out.get('feedback/Sam Jones.html')).toContain('<h1>Sam Jones</h1>');
  expect(out.get('feedback/Sam Lee.html')).toContain('From your instructor:</b> Good</p>');
  expect(out.get('feedback/Sam Lee (2).html')).toContain('>4</strong>');
});

test('a hand-in with no work is told how to hand in, unless it is marked by hand', async () => {
  const files = { 'Omar.docx': 'words', 'Ada.zip': handin(1) };
  const { table, said, out } = await grade(files);
  const advice = /^You sent Omar\.docx, .*Save or hand in/;
  expect(table('marks-to-copy.csv')[2]).toEqual(['Omar.docx', '0', expect.stringMatching(advice)]);
  expect(said).toMatch(/No work was found in what came from Omar\.docx ?, .* Mean/);
  expect(out.get('feedback/Omar.docx.html')).toContain('Save or hand in');
  expect(out.get('feedback/Omar.docx.html')).not.toContain('Fix these first');
  out.set('overrides.csv', csv('student,step,mark,comment', 'Omar.docx,total,5,'));
  expect((await grade(files, { out })).said).not.toContain('No work was found');
});

test('the report begins with what is unsure, and says who is missing', async () => {
  const { said } = await grade({ 'Ada.zip': handin(1), 'Sam Lee.zip': handin(2) }, { list: LIST });
  expect(said).toMatch(
    /1 of 5 students.* Who is who\? .* Ada is in no row\. Likeliest: Ada Lovelace\..* Sent nothing: Müller, Zoë; Sam Jones; Seán O'Brien\..* Mean/,
  );
});

test.each([
  ['one to a line', 'Ada Lovelace\nJosé Two'],
  ['on one line', 'Ada Lovelace, José Two, Cy Three'],
  ['numbered', '1. Ada Lovelace\n2. José Two\n'],
  ['with addresses', 'Ada Lovelace <ada@example.org>\nJosé Two <j@example.org>'],
  ['pasted from a spreadsheet', '1\tLovelace\tAda\t7B\n2\tTwo\tJosé\t7B'],
  ['in a chat', '```\nAda Lovelace\nJosé Two\n```'],
  [
    'in five columns',
    'Username,First name,Last name,Year,Form\nal1,Ada,Lovelace,9,B\njt2,José,Two,9,B',
  ],
  ['under a header', 'Student\nLovelace, Ada\nTwo, José'],
  ['under a title', 'Class 7B;;\n\nName;Vorname;ID\nLovelace;Ada;1\nTwo;José;2'],
  ['in Windows-1252', Buffer.from('Student,ID\nAda Lovelace,1\nJosé Two,2', 'latin1')],
  [
    'with rows about assignments',
    csv(
      'Last Name,First Name,Email Address,Snake',
      'Date,,,5 Oct',
      'Points,,,100',
      'Lovelace,Ada,a@example.org,',
      'Two,José,j@example.org,',
    ),
  ],
])('names %s serve as a class list', async (_, list) => {
  const { marks, matching } = await grade(
    { 'Ada Lovelace.zip': handin(1), 'José Two.zip': handin(2) },
    { list },
  );
  expect(Object.values(marks())).toEqual([1, 2]);
  expect(matching.missing.filter(({ name }) => name !== 'Cy Three')).toEqual([]);
});

test('a student called Given is no header', async () => {
  const { marks } = await grade({ 'Bo Two.zip': handin(1) }, { list: 'Two, Bo\nGiven, Mary' });
  expect(marks()).toEqual({ 'Two, Bo': 1 });
});

test('a class list with an open quote is refused, and loses no one', async () => {
  const list = 'Name\n"Ada\nBo\nCy "C" Three';
  await expect(grade({ 'Bo.zip': handin(1) }, { list })).rejects.toThrow(/row 2: .*quote/);
});

test('the marks to copy are in the order of the list, each with a short comment', async () => {
  const out = new Map([['overrides.csv', 'student,step,mark,comment\nBo,total,,Well done']]);
  const { table } = await grade(
    { 'Ada.zip': handin(15), 'Bo.zip': handin(7) },
    { list: 'Cy\nBo\nAda', out },
  );
  expect(table('marks-to-copy.csv')).toEqual([
    ['student', 'mark', 'comment'],
    ['Cy', '', ''],
    ['Bo', '7', '3 of 4 steps passed. Still to do: Step 7 (Wrap around the edges). Well done'],
    ['Ada', '15', '4 of 4 steps passed.'],
  ]);
});

test('whoever seems to have sent nothing may have sent the hand-in that names no one', async () => {
  const saidOf = async (name) => (await grade({ [name]: handin(1) }, { list: LIST })).said;
  expect(await saidOf('submission.zip')).toMatch(/Sent nothing: .* may be theirs/);
  expect(await saidOf('Ada Lovelace.zip')).not.toContain('may be theirs');
});

describe('who-is-who.csv', () => {
  const answer = (out, handinName, student) =>
    out.set(
      'who-is-who.csv',
      out.get('who-is-who.csv').replace(`\n${handinName},,`, `\n${handinName},${student},`),
    );

  test('settles each hand-in once, and keeps its answers when a question is added', async () => {
    const files = {
      'Ada.zip': handin(1),
      'Sam.zip': handin(2, 'Sam'),
      'us.zip': handin(3),
      'test.zip': handin(4),
    };
    const { out } = await grade(files, { list: LIST });
    answer(out, 'Ada', 'Yes');
    answer(out, 'Sam', '"lee, sam"');
    answer(out, 'us', 'Sam Jones + Zoe Muller');
    answer(out, 'test', 'nobody');
    const before = out.get('who-is-who.csv');
    const { marks, asked } = await grade(
      { ...files, 'Sam.zip': handin(5, 'Sam'), 'Sean.zip': handin(6) },
      { list: LIST, out },
    );
    expect(marks()).toEqual({ 'Ada Lovelace': 1, 'Sam Lee': 5, 'Sam Jones': 3, 'Müller, Zoë': 3 });
    expect(asked).toEqual({ Sean: "Seán O'Brien" });
    expect(out.get('who-is-who.csv')).toBe(`${before}Sean,,Seán O'Brien,It is in no row.,\r\n`);
  });

  test.each([
    ['Yes.', ['Ada Lovelace']],
    ['Sam Lee+Sam Jones', ['Sam Jones', 'Sam Lee']],
    ['Sam Lee\u00A0+\u00A0Sam Jones', ['Sam Jones', 'Sam Lee']],
  ])('the answer %j is understood', async (student, names) => {
    const { out } = await grade({ 'Ada.zip': handin(1) }, { list: LIST });
    answer(out, 'Ada', student);
    const { marks } = await grade({ 'Ada.zip': handin(1) }, { list: LIST, out });
    expect(Object.keys(marks()).sort()).toEqual(names);
  });

  test('of version 1 is read, as Excel saves it too, and a later one is refused', async () => {
    const stored =
      "Who is who;version 1;;;\nhand-in;student;likeliest;why;signed\nS;yes;Seán O'Brien;;";
    const run = (text) =>
      grade(
        { 'S.zip': handin(1) },
        { list: LIST, out: new Map([['who-is-who.csv', Buffer.from(text, 'latin1')]]) },
      );
    expect((await run(stored)).marks()).toEqual({ "Seán O'Brien": 1 });
    await expect(run(stored.replace('1', '2'))).rejects.toThrow('needs a newer Snake Workshop');
  });

  test.each(['yes', 'Sam', 'Somebody Else'])(
    'the answer %j names no one, and is asked again',
    async (student) => {
      const { out } = await grade({ 'Sam.zip': handin(1) }, { list: LIST });
      answer(out, 'Sam', student);
      const { marks, said } = await grade({ 'Sam.zip': handin(1) }, { list: LIST, out });
      expect(marks()).toEqual({});
      expect(said).toContain(`has the answer "${student}" in row 3`);
    },
  );

  test('chooses between two hand-ins for one row', async () => {
    const files = { 'Sam Lee.zip': handin(1), 'lee_sam.zip': handin(2) };
    const { out, marks } = await grade(files, { list: LIST });
    expect(marks()).toEqual({});
    answer(out, 'lee_sam', 'yes');
    expect((await grade(files, { list: LIST, out })).marks()).toEqual({ 'Sam Lee': 2 });
  });

  test("tells twins apart, and asks again if their files' names change places", async () => {
    const list = csv('Name,Username', 'Bo Two,b2', 'Bo Two,b3');
    const [one, other] = [1, 2].map((it) =>
      handin(it, 'Bo Two', { madeAt: `2030-01-0${it}T09:00:00Z` }),
    );
    const files = { 'Bo Two.zip': one, 'Bo Two (1).zip': other };
    const { out, asked } = await grade(files, { list });
    expect(asked['Bo Two']).toBe('Bo Two (b2) or Bo Two (b3)');
    answer(out, 'Bo Two', 'Bo Two (b3)');
    answer(out, 'Bo Two (1)', 'b2');
    expect((await grade(files, { list, out })).marks()).toEqual({
      'Bo Two (b2)': 2,
      'Bo Two (b3)': 1,
    });
    expect(
      (await grade({ 'Bo Two.zip': other, 'Bo Two (1).zip': one }, { list, out })).marks(),
    ).toEqual({});
  });
});

describe('Sam.zip, Sam (1).zip and Sam (2).zip', () => {
  const sent = (...names) =>
    Object.fromEntries(
      ['Sam', 'Sam (1)', 'Sam (2)'].map((file, at) => [
        `${file}.zip`,
        handin(at + 1, names[at], { madeAt: `2030-01-0${'132'[at]}T09:00:00Z` }),
      ]),
    );

  test('are one row from the newest, when they give one name', async () => {
    const { totals, said } = await grade(sent('Sam', 'sam', 'Sam'));
    expect(totals).toEqual({ Sam: 2 });
    expect(said).toContain('The newest, Sam (1).zip, is graded, and not Sam.zip or Sam (2).zip.');
  });

  test('are as many rows as they give names', async () => {
    const { marks } = await grade(sent('Sam Lee', 'Sam Jones', 'Sam Lee'), { list: LIST });
    expect(marks()).toEqual({ 'Sam Lee': 3, 'Sam Jones': 2 });
  });

  test('stay three rows if they give no name, or one that two students have', async () => {
    expect((await grade(sent())).rows).toHaveLength(3);
    expect((await grade(sent('Sam', 'Sam', 'Sam'), { list: LIST })).rows).toHaveLength(3);
  });
});

test.each([
  [{ lessons: 'abc' }, 1],
  [{ tests: 'abc' }, 3],
])('a handout that differs in %j for %i of 3 is one line for the class', async (change, count) => {
  const files = Object.fromEntries(
    [0, 1, 2].map((at) => [
      `s${at}.zip`,
      handin(1, `s${at}`, { handout: { ...edition, ...(at < count && change) } }),
    ]),
  );
  const { rows, warnings } = await grade(files);
  expect(rows.flatMap(({ notes }) => notes)).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(`^${count} hand-ins? came from the handout of`)]);
});
