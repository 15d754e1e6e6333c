// Classes with awkward names, in each site's form and in none. Each hand-in earns a mark that no
// other does, so a mark in the gradebook tells whose work it was for.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvOf } from '../../src/grading/sheets/write-csv.ts';
import { grade, handin } from './in-memory.ts';

const FIRST = [
  'Ann',
  'Anna',
  'Ann Lee',
  'Lee',
  'Zoë',
  'Zoe',
  'Sam',
  'Mary_Jo',
  'cs_101',
  'Pair',
  'Week',
  '李',
];
const LAST = [
  'Lee',
  'Alee',
  'Müller',
  'Muller',
  "O'Neil",
  'de la Cruz',
  'A',
  'B',
  '2',
  '101',
  '2026',
];

const personIn = fc.record({
  first: fc.constantFrom(...FIRST),
  last: fc.constantFrom(...LAST),
  // These are also the numbers in dates, groups and other people's names.
  id: fc.constantFrom(1, 2, 3, 4, 5, 10, 12, 101, 102, 2026, 30045),
  user: fc.constantFrom(
    'lee',
    'ann_lee',
    'a_lee',
    'ann',
    '2_lee',
    's_1',
    's_2',
    'zoe',
    'x_y_z',
    'b7',
    'b8',
  ),
  isListed: fc.integer({ min: 0, max: 6 }).map(Boolean),
  uploads: fc.constantFrom(0, 1, 1, 1, 2),
  signs: fc.constantFrom('name', 'name', 'first', 'nickname', 'nothing', 'classmate'),
  style: fc.nat(7),
  group: fc.nat(2),
});

const wholeName = ({ first, last }) => `${first} ${last}`;
const letters = (name) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]/gu, '')
    .split('')
    .sort()
    .join('');
const distinct = (people, key) =>
  people.filter((it, at) => people.findIndex((other) => key(other) === key(it)) === at);

const classes = fc.array(personIn, { minLength: 2, maxLength: 10, size: 'max' }).map((drawn) => {
  const people = distinct(
    distinct(drawn, (it) => it.id),
    (it) => it.user,
  );
  // Nothing could tell a stranger from a listed student of the same name, or one numbered after them.
  const plain = (it) => letters(wholeName(it).replaceAll(/\d+|Week/g, ''));
  const hasNamesake = (one) => people.some((it) => it !== one && plain(it) === plain(one));
  return people.map((it, at) => ({
    ...it,
    isListed: it.isListed || at === 0 || hasNamesake(it),
    uploads: at === 0 ? it.uploads || 1 : it.uploads,
    mark: at + 1,
  }));
});

const ownName = (it) =>
  [
    wholeName(it),
    `${it.last}, ${it.first}`,
    `Copy of ${wholeName(it)}`,
    `${it.first}_${it.last}_2026_10_05`,
    `${it.first}_${it.last}_5_10_2026`.toLowerCase(),
    `cs_101_${it.mark}_${wholeName(it)}`,
    wholeName(it).normalize('NFD').replaceAll(/\p{M}/gu, ''),
    'submission',
  ][it.style];

const canvasBook = (people) => [
  ['Student', 'ID', 'Section', 'Snake (1)'],
  ...people.map((it) => [`${it.last}, ${it.first}`, it.id, 'A', '']),
];
const moodleBook = (people) => [
  ['Identifier', 'Full name', 'Group', 'Maximum Grade', 'Grade'],
  ...people.map((it) => [`Participant ${it.id}`, wholeName(it), `Pair ${'ABC'[it.group]}`, 15, '']),
];
const plainList = (people) => [['Name'], ...people.map((it) => [wholeName(it)])];

/** `path` is that of a person's upload, counted from 0. */
const FORMS = {
  Canvas: {
    path: (it, upload) =>
      `${(it.last + it.first).toLowerCase().replaceAll(/[^\p{L}\d_]/gu, '')}_${it.id}_${500 + it.mark * 2 + upload}_${ownName(it)}${upload ? '-1' : ''}.zip`,
    list: canvasBook,
  },
  Moodle: {
    path: (it, upload) =>
      `${wholeName(it).replaceAll('_', ' ')}_${it.id}_assignsubmission_file/${upload}.zip`,
    list: (people) => moodleBook(people).map((cells) => cells.toSpliced(2, 1)),
  },
  'Moodle groups': {
    path: (it, upload) =>
      `Pair ${'ABC'[it.group]}_${it.group + 1}_assignsubmission_file/${upload}.zip`,
    list: moodleBook,
    isByGroup: true,
  },
  Blackboard: {
    path: (it, upload) =>
      `Week_2_${it.user}_attempt_2026-10-0${upload + 1}-09-00-00_${ownName(it)}.zip`,
    list: (people) => [
      [
        'Last Name',
        'First Name',
        'Username',
        `${people.length % 2 ? 'Week 2' : 'Snake'} [Total Pts: 15 Score] |1`,
      ],
      ...people.map((it) => [it.last, it.first, it.user, '']),
    ],
  },
  Brightspace: {
    path: (it, upload) =>
      `${it.id}-77 - ${wholeName(it)} - ${upload + 3} mei 2026 905/${ownName(it)}.zip`,
    list: (people) => [
      ['OrgDefinedId', 'Last Name', 'First Name', 'Snake Points Grade <Numeric MaxPoints:15>'],
      ...people.map((it, at) => [`#${at + 1}`, it.last, it.first, '']),
    ],
  },
  Teams: {
    path: (it, upload) =>
      `Submitted files/${wholeName(it)}${it.isTwin ? ` (${it.mark})` : ''}/Snake/Version ${upload + 1}/a.zip`,
    list: plainList,
  },
  'no site, with a list': { path: (it) => `${ownName(it)}.zip`, list: plainList },
  "no site, with Canvas's gradebook": { path: (it) => `${ownName(it)}.zip`, list: canvasBook },
};

function downloadOf(people, form) {
  const files = {};
  const signatureOf = (it, at) => {
    // Work that bears only a classmate's name is that classmate's, as far as anyone can tell.
    const isUnnamed = it.style === 7 || !/\p{L}/u.test(wholeName(it).replace('Week', ''));
    const classmate = isUnnamed ? it : people[(at + 1) % people.length];
    const first = people.some((other) => letters(wholeName(other)) === letters(it.first))
      ? wholeName(it)
      : it.first;
    return { name: wholeName(it), first, nickname: 'xX', classmate: wholeName(classmate) }[
      it.signs
    ];
  };
  for (const [at, person] of people.entries()) {
    const isTwin = people.slice(0, at).some((it) => wholeName(it) === wholeName(person));
    for (let upload = 0; upload < person.uploads; upload++) {
      const usual = form.path({ ...person, isTwin }, upload);
      let path = usual;
      for (let count = 1; path in files; count++) path = usual.replace(/\.zip$/, ` (${count}).zip`);
      const madeAt = `2026-10-0${upload + 1}T09:${10 + at}:00.000Z`;
      files[path] = handin(person.mark, signatureOf(person, at), { madeAt });
    }
  }
  return files;
}

test.each(Object.entries(FORMS))(
  '%s: no mark lands in another row, and no file is dropped without a word',
  async (_, form) => {
    let [sent, filled] = [0, 0];
    const check = async (drawn) => {
      const people = drawn.map((it) => ('isByGroup' in form ? { ...it, mark: it.group + 1 } : it));
      const listed = people.filter((it) => it.isListed);
      const files = downloadOf(people, form);
      const { rows, matching, table, out, said } = await grade(files, {
        list: csvOf(form.list(listed)),
      });

      const marks = out.has('upload.csv')
        ? table('upload.csv').map((cells) => cells.at(-1))
        : table('marks-to-copy.csv').map((cells) => cells[1]);
      const hasSent = (one) => people.some((it) => it.mark === one.mark && it.uploads > 0);
      for (const [at, person] of listed.entries()) {
        expect(hasSent(person) ? ['', String(person.mark)] : ['']).toContain(marks[at + 1]);
        sent += Number(hasSent(person));
        filled += Number(marks[at + 1] !== '');
      }

      // Everyone's work has a row or is named in a note, and each row is matched or asked about.
      const graded = rows.flatMap(({ student }) => student.entries.map(({ name }) => name));
      for (const path of Object.keys(files)) {
        const [top] = path.replace('Submitted files/', '').split('/');
        const isEarlierAttempt =
          top.includes('_attempt_') && said.includes('There were 2 attempts');
        expect(graded.includes(top) || said.includes(top) || isEarlierAttempt, path).toBe(true);
      }
      expect(matching.people.size + matching.questions.length).toBe(rows.length);
      for (const { student } of matching.questions) expect(said).toContain(student.label);
    };
    await fc.assert(fc.asyncProperty(classes, check), {
      seed: 21,
      numRuns: 30,
    });
    // A grader that asked about everyone would pass the rest.
    expect(filled / sent).toBeGreaterThan(0.5);
  },
);
