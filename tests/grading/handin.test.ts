import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { fileNameFor } from '../../src/workspace/file-name.ts';
import { parseManifest } from '../../src/workspace/handin.ts';
import { remove } from '../support/workshop.ts';
import { makeCourse, turn, writeFiles } from './class.ts';

const workshop = makeCourse();
const bytesOf = (name) => fs.readFileSync(path.join(workshop.root, name));
const fixture = fs.readFileSync(path.join(import.meta.dirname, 'fixtures/handin-v1.json'));
afterAll(workshop.remove);

test('a hand-in holds the exercises byte for byte, says what it left out, and is graded', async () => {
  const saved = Buffer.from(`\uFEFF${turn}`, 'utf16le');
  workshop.write('step3', saved);
  workshop.write('exercises/snake/07-wraparound copy.ts', '');
  remove(workshop.pathOf('step5'));
  const { code, out } = await workshop.run(['handin', 'Zoë', "O'Test"]);
  expect(code).toBe(0);
  expect(out).toContain('1 step: step3.');
  expect(out).toMatch(/Left out:\n.*07-wraparound copy\.ts.*\n.*05-grow-on-eat\.ts/);

  const { 'handin.json': manifest, ...files } = unzipSync(bytesOf("Zoë O'Test.zip"));
  expect(parseManifest(manifest)).toMatchObject({ version: 1, name: "Zoë O'Test" });
  expect(Object.keys(files)).toEqual(
    steps.filter((step) => step.id !== 'step5').map((step) => step.files.exercise),
  );
  expect(saved.equals(files['exercises/snake/03-no-reverse.ts'])).toBe(true);

  writeFiles(workshop.root, { "class/Zoë O'Test.zip": bytesOf("Zoë O'Test.zip") });
  await workshop.run(['grade', 'class']);
  expect(workshop.read('grades/grades.csv')).toContain("Zoë O'Test,1,0,0,1");
});

test('it replaces an earlier hand-in, and no other file', async () => {
  await workshop.run(['handin', 'again']);
  expect((await workshop.run(['handin', 'again'])).out).toContain('It replaces');
  workshop.write('./photos.zip', 'precious');
  expect((await workshop.run(['handin', 'photos'])).code).toBe(2);
  expect(workshop.read('./photos.zip')).toBe('precious');
});

test('it asks for a name', async () => {
  expect(await workshop.run(['handin'])).toMatchObject({
    code: 2,
    out: expect.stringContaining('npm run handin -- Your Name'),
  });
});

test.each([
  ['../../up', '_.._up'],
  ['a: b?', 'a_ b_'],
  ['Con', 'Con_'],
  ['Name Jr.', 'Name Jr'],
  ['名前', '名前'],
])('the name %s makes the file name %s', (name, file) => {
  expect(fileNameFor(name)).toBe(file);
});

test('version 1 of the manifest is read, and a later one is refused in words', () => {
  expect(parseManifest(fixture)).toEqual({
    version: 1,
    name: 'Test Student',
    madeAt: '2030-01-31T09:00:00.000Z',
  });
  expect(() => parseManifest(Buffer.from('{ "version": 2 }'))).toThrow('newer Snake Workshop');
});
