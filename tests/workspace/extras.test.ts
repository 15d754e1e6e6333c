import { expect, test } from 'vitest';
import { inventionOf } from '../../src/course/inventions.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { bugsOf } from '../../src/kinds/hunt/bugs.ts';
import { hunts } from '../../src/kinds/hunt/hunts.ts';
import {
  invent,
  readFeature,
  removeInvention,
  takeFeature,
} from '../../src/kinds/invention/inventing.ts';
import { disk } from '../../src/node/disk.ts';
import { restoreExercise } from '../../src/workspace/backups.ts';
import { packHandin } from '../../src/workspace/handin.ts';
import { extrasIn, misnamedIn, sealedFiles } from '../../src/workspace/kinds.ts';
import { WRITABLE } from '../../src/workspace/protocol.ts';
import { readWork } from '../../src/workspace/read-work.ts';
import { bytesOf, textIn } from '../../src/workspace/store.ts';
import { takeWork } from '../../src/workspace/take-work.ts';
import { GEM, GEM_TESTS, LEFT_EDGE, storeWith, testsFor } from '../support/extras.ts';

const settings = parseSettings('{ "presets": { "party": ["classic"] } }');
const WORK = {
  'exercises/hunts/07-wraparound.bug2.ts': '// repaired',
  'exercises/hunts/07-wraparound.test.ts': testsFor('wraparound', LEFT_EDGE),
  'exercises/own/treasure.ts': GEM,
  'exercises/own/treasure.test.ts': GEM_TESTS,
};

test.each([
  ['wraparound', 'step7 has'],
  ['Treasure', 'already have'],
  ['arcade', 'A preset has'],
  ['party', 'A preset has'],
  ['seed', 'URL parameter'],
  ['apple', 'An item'],
  ['own', 'has a meaning'],
  ['hunt7', 'has a meaning'],
  ['step30', 'step number'],
  ['con', 'Windows'],
  ['../up', 'small letters'],
  ['größer', 'small letters'],
])('a feature cannot be called %s, and nothing is written', (name, says) => {
  const store = storeWith(WORK);
  expect(() => invent(store, name, settings)).toThrow(says);
  expect(store.list('exercises/own')).toHaveLength(2);
  expect(textIn(store, 'exercises/own/treasure.ts')).toBe(GEM);
});

test('a file whose name is taken is left out, with the reason', () => {
  const store = storeWith({ 'exercises/own/walls.ts': GEM, 'exercises/own/.swap.ts': '' });
  expect(extrasIn(store)).toEqual([]);
  expect(misnamedIn(store)).toEqual([
    expect.stringContaining('walls.ts cannot be a feature. step15'),
  ]);
});

test('hunts, repairs and features go through a hand-in, and what they replace is backed up', async () => {
  const from = storeWith(WORK);
  invent(from, 'Just begun', settings);
  const { zip, started, leftOut } = await packHandin(from, 'Ada');
  expect(started.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['hunt7', 'hunt7-bug2', 'just-begun', 'treasure']),
  );
  expect(leftOut).toEqual([]);

  const to = storeWith({ 'exercises/own/treasure.ts': '// mine' });
  takeWork(to, await readWork([{ path: 'Ada.zip', blob: new Blob([zip]) }]), 'add');
  expect(extrasIn(to)).toEqual(extrasIn(from));
  for (const [file, text] of Object.entries(WORK)) expect(textIn(to, file)).toBe(text);
  expect(textIn(to, '.backups/v1/own/treasure/001.ts')).toBe('// mine');
});

test("a friend's file is read under its name, and says whether it would replace a feature", () => {
  const store = storeWith(WORK);
  const read = (name, text) => {
    const { invention, wouldReplace } = readFeature(store, name, bytesOf(text), settings);
    return [invention.id, wouldReplace];
  };
  expect(read('Gem Hunt (1).ts.txt', GEM)).toEqual(['gem-hunt', false]);
  expect(read('treasure.ts', GEM)).toEqual(['treasure', false]);
  expect(read('treasure (1).ts', `${GEM}//`)).toEqual(['treasure', true]);
  expect(() => read('walls.ts', GEM)).toThrow('rename the file');
  expect(() => read('notes.ts', 'Hello')).toThrow('It is not a feature');
  expect(textIn(store, 'exercises/own/treasure.ts')).toBe(GEM);
});

test("a friend's newer file takes the place of the older, which is backed up, and the tests stay", () => {
  const store = storeWith(WORK);
  takeFeature(store, inventionOf('treasure'), bytesOf(`${GEM}//`));
  expect(textIn(store, 'exercises/own/treasure.ts')).toBe(`${GEM}//`);
  expect(textIn(store, 'exercises/own/treasure.test.ts')).toBe(GEM_TESTS);
  expect(textIn(store, '.backups/v1/own/treasure/001.ts')).toBe(GEM);
});

test('a removed feature can be restored', () => {
  const store = storeWith(WORK);
  removeInvention(store, inventionOf('treasure'));
  expect(extrasIn(store).map(({ id }) => id)).toEqual(['hunt7', 'hunt7-bug2']);
  restoreExercise(store, invent(store, 'treasure', settings));
  expect(textIn(store, 'exercises/own/treasure.ts')).toBe(GEM);
});

test('sealed bugs cannot be read, and open as they were', () => {
  const sealed = Object.fromEntries(sealedFiles(disk, settings));
  expect(Object.values(sealed).join()).not.toMatch(/return|function|game\./);
  const store = { ...storeWith(sealed), load: undefined };
  for (const { step } of hunts) expect(bugsOf(store, step)).toEqual(bugsOf(disk, step));
});

test('the page may write these files, and no others', () => {
  const allowed = [
    ...Object.keys(WORK),
    '.backups/v1/own/treasure.test/001.ts',
    '.cache/hints-v1/hunt7-bug2',
  ];
  const refused = ['exercises/own/../../src/a.ts', '.backups/v1/own/../1.ts', '.cache/hints-v1/..'];
  expect([...allowed, ...refused].filter((file) => WRITABLE.test(file))).toEqual(allowed);
});

test('a student has at most 20 features of their own, and the refusal writes nothing', () => {
  const store = storeWith({});
  for (const letter of 'abcdefghijklmnopqrst') invent(store, `mine-${letter}`, settings);
  expect(() => invent(store, 'one-more', settings)).toThrow('20 features, which is the limit');
  expect(store.list('exercises/own')).toHaveLength(40);
});
