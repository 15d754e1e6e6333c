import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { readRoster } from '../../src/grading/intake/roster.ts';
import { readSubmission } from '../../src/grading/intake/submission.ts';
import { entriesOfClass, entryAt } from '../../src/grading/node/disk-entries.ts';
import { disk } from '../../src/node/disk.ts';
import { remove } from '../support/workshop.ts';
import { writeFiles, zip } from './class.ts';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'snake-'));
afterAll(() => remove(scratch));

const WRAP = '07-wraparound.ts';
const LISTED = 'PK\x01\x02';

function folderOf(files) {
  const folder = fs.mkdtempSync(path.join(scratch, 'student-'));
  writeFiles(folder, files);
  return folder;
}

const submissionAt = (place) => readSubmission(disk, [entryAt(place)], steps);
const NO_CLUES = {
  people: [],
  columns: [],
  manifestOf: async () => undefined,
  isSettled: () => false,
};
const rosterOf = async (folder) => readRoster({ entries: await entriesOfClass(folder) }, NO_CLUES);

async function read(files) {
  const { work, notes } = await submissionAt(folderOf(files));
  return { ids: [...work.keys()], step7: work.get('step7'), notes: notes.join('\n') };
}

/** A zip of one file, with one field of its entry in the list changed. */
function altered(text, offset, value) {
  const bytes = zip({ [WRAP]: text });
  bytes.writeUInt32LE(value, bytes.lastIndexOf(LISTED) + offset);
  return bytes;
}

test("each step's own file name is read as that step", async () => {
  const files = Object.fromEntries(steps.map((step) => [`${step.slug}.ts`, step.id]));
  const { work } = await submissionAt(folderOf(files));
  expect([...work].map(([id, it]) => [id, it.text])).toEqual(steps.map(({ id }) => [id, id]));
});

test.each([
  '07-wraparound (1).ts',
  '07-wraparound - Copy.ts',
  '07-Wraparound.TS',
  '07-wraparound.ts.txt',
  '07-wraparound.ts.ts',
  '7_wraparound.ts',
  'name_123_456_07-wraparound-2.ts',
  'step7.ts',
  'wraparound (2).ts',
])('%s is step 7', async (name) => {
  expect((await read({ [name]: 'x' })).ids).toEqual(['step7']);
});

test.each([
  '07-wraparound.test.ts',
  '07-wraparound.js',
  '17-wraparound.ts',
  '007.ts',
  `._${WRAP}`,
  `solutions/snake/${WRAP}`,
  `Solutions - Copy/snake/${WRAP}`,
  `.history/exercises/snake/${WRAP}`,
])('%s is not taken', async (name) => {
  expect((await read({ [name]: 'x' })).ids).toEqual([]);
  expect((await read({ 'a.zip': zip({ [name]: 'x' }) })).ids).toEqual([]);
});

test.each([
  [{ [`solutions/${WRAP}`]: '' }, 'Files in solutions/ are never taken'],
  [{ 'mine.ts': '' }, 'so not graded: mine.ts'],
  [{ 'workshop (1).html': '' }, 'is the workshop itself'],
  [{ 'Ada.html': '<script id="checker-block" type' }, 'Ada.html is the workshop itself'],
  [
    { 'my-game.html': '' },
    'is a game to play, and does not hold the files that are graded. Send the zip',
  ],
  [{ 'work.7z': '' }, 'Only zips are opened'],
  [{ 'work.zip': '' }, 'The file is empty'],
  [{ 'work.zip': '<html>Please log in</html>' }, 'It is not a zip'],
  [{ 'handin.json': '{ "version": 2 }' }, 'needs a newer Snake Workshop'],
  [{ 'a.zip': zip({ 'b.zip': zip({ 'c.zip': zip({ 'd.zip': zip({}) }) }) }) }, '3 zips deep'],
])('what cannot be graded is explained %#', async (files, says) => {
  expect((await read(files)).notes).toContain(says);
});

test('a link is not followed, in a folder or in a zip', async () => {
  const folder = folderOf({});
  fs.symlinkSync(folderOf({ [WRAP]: 'x' }), path.join(folder, 'exercises'), 'junction');
  const { work, notes } = await submissionAt(folder);
  expect([work.size, notes]).toEqual([0, [expect.stringContaining('links are not followed')]]);
  const linked = zip({ [WRAP]: `../solutions/${WRAP}` }, { os: 3, attrs: 0o120777 * 2 ** 16 });
  expect(await read({ 'a.zip': linked })).toMatchObject({
    ids: [],
    notes: expect.stringContaining('a link'),
  });
});

test('a name in the old Windows code page is shown with its accents', async () => {
  const bytes = zip({ [`Jos_/${WRAP}`]: 'x' });
  bytes[bytes.lastIndexOf('Jos_') + 3] = 0x82;
  expect((await read({ 'a.zip': bytes })).step7.path).toBe(`a.zip/José/${WRAP}`);
});

test.skipIf(process.platform === 'win32')('a zip of 4 GB is refused at once', async () => {
  const file = path.join(folderOf({ 'a.zip': zip({}) }), 'a.zip');
  fs.truncateSync(file, 2 ** 32 + 100);
  await expect(entriesOfClass(file)).rejects.toThrow('over the limit of 4 GB');
  expect((await submissionAt(file)).notes).toEqual([expect.stringContaining('limit of 4 GB')]);
});

test('a Zip64 file is read', async () => {
  const hex = fs.readFileSync(path.join(import.meta.dirname, 'fixtures/zip64.hex'), 'utf8');
  expect((await read({ 'a.zip': Buffer.from(hex.replaceAll(/\s/g, ''), 'hex') })).step7.text).toBe(
    'x\n',
  );
});

test.each([
  ['lies about its size', altered(' '.repeat(2 ** 19), 24, 100), 'damaged'],
  ['fails its checksum', altered('x', 16, 1), 'damaged'],
  ['has a password', altered('x', 8, 0x80001), 'password'],
])('an entry that %s is refused', async (_, bytes, says) => {
  expect((await read({ 'a.zip': bytes })).step7.problem).toContain(says);
});

test('packages do not count towards the limit on files, and other files do', async () => {
  const crowd = async (folder) => {
    const files = Array.from({ length: 10_001 }, (_, index) => [`${folder}/${index}`, '']);
    return await read({
      'a.zip': zip({ ...Object.fromEntries(files), [WRAP]: 'x' }, { level: 0 }),
    });
  };
  expect((await crowd('node_modules')).ids).toEqual(['step7']);
  expect((await crowd('photos')).notes).toContain('over the limit of 10,000 files');
});

test('a zip with any byte changed gives the right text or none, and never throws', async () => {
  const text = 'export const answer = 42;\n'.repeat(4);
  const whole = zip({ [WRAP]: text });
  const file = path.join(scratch, 'changed.zip');
  const check = async (at, byte) => {
    fs.writeFileSync(file, Buffer.from(whole).fill(byte, at, at + 1));
    expect([text, undefined]).toContain((await submissionAt(file)).work.get('step7')?.text);
  };
  await fc.assert(fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), check), {
    seed: 1,
    numRuns: 300,
  });
});

test('loose step files are grouped by the student in their names', async () => {
  const owned = {
    ada_12: ['ada_12_345_07-wraparound.ts', 'ada_LATE_12_346_step1.ts'],
    Bo: ['Bo - 01-head-color.ts', 'Bo_07-wraparound.ts'],
    'Dina K': ['07-wraparound - Dina K.ts', 'step1 - Dina K (1).ts'],
    Ed: ['Copy of 07-wraparound - Ed.ts', 'Week 2 01-head-color - Ed.ts'],
    Flo: ['Copy of 01-head-color - Flo.ts', 'Flo - 07-wraparound - final.ts'],
  };
  const ownerless = ['07-wraparound - Copy.ts', 'step1.ts'];
  const names = [...Object.values(owned).flat(), ...ownerless];
  const { students: roster } = await rosterOf(
    folderOf(Object.fromEntries(names.map((name) => [name, 'x']))),
  );
  const isOwnerless = ({ notes }) => notes.join().includes('does not say whose');
  expect(roster.filter(isOwnerless).map((it) => it.name)).toEqual(ownerless);
  const found = await Promise.all(
    roster
      .filter((it) => !isOwnerless(it))
      .map(async ({ name, entries }) => [
        name,
        [...(await readSubmission(disk, entries, steps)).work.keys()],
      ]),
  );
  expect(found).toEqual(Object.keys(owned).map((name) => [name, ['step1', 'step7']]));
});

test('no two students share a name or a feedback page', async () => {
  const long = 'x'.repeat(60);
  const names = ['a/f', 'a.zip', `${long}1.zip`, `${long}2.zip`, 'b10.zip', 'b9.zip'];
  const { students: roster } = await rosterOf(
    folderOf(Object.fromEntries(names.map((name) => [name, '']))),
  );
  expect(roster.map((it) => it.name)).toEqual(['a', 'a.zip', 'b9', 'b10', `${long}1`, `${long}2`]);
  expect(new Set(roster.map((it) => it.page)).size).toBe(names.length);
});
