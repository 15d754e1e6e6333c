import { expect, test } from 'vitest';
import { steps } from '../../src/course/catalogue.ts';
import { disk } from '../../src/node/disk.ts';
import { packHandin } from '../../src/workspace/handin.ts';
import { readWork } from '../../src/workspace/read-work.ts';
import { textIn } from '../../src/workspace/store.ts';
import { takeWork } from '../../src/workspace/take-work.ts';
import { packZip } from '../../src/workspace/zip.ts';
import { releasedFiles } from '../released/support.ts';
import { GEM, storeWith } from '../support/extras.ts';
import { FILE, STARTER } from './hosts.ts';

const solved = Object.fromEntries(
  steps.map(({ files }) => [files.exercise, textIn(disk, files.solution)!]),
);

async function open(store, zip: Uint8Array<ArrayBuffer>) {
  const incoming = await readWork([{ path: 'work.zip', blob: new Blob([zip]) }]);
  return { ...incoming, ...takeWork(store, incoming, 'add') };
}

test.each([
  ["a release's starters", releasedFiles('starters')],
  [
    'a starter with other comments',
    [[FILE, `// Reworded.\n${STARTER.replace('TODO', 'TODO now')}`]],
  ],
  ['a starter with other code', [[FILE, STARTER.replace('todo();', 'const old = 1;\ntodo();')]]],
])('a hand-in with only %s replaces no solution', async (_name, files) => {
  const store = storeWith(solved);
  expect((await open(store, await packZip(files))).taken).toEqual([]);
  for (const [file, text] of Object.entries(solved)) expect(textIn(store, file)).toBe(text);
});

test('a hand-in says which files were untouched, for an edition whose starter is quite different', async () => {
  const solution = 'solutions/snake/07-wraparound.ts';
  const older = storeWith({
    [solution]: 'export const old = 1;\n',
    [FILE]: 'export const old = 1;\n',
  });
  const store = storeWith(solved);
  await open(store, (await packHandin(older, 'Ada')).zip);
  expect(textIn(store, FILE)).toBe(solved[FILE]);
});

test.each(['{ "version": 1, "na', '', '[]', '{ "version": 99 }'])(
  'with %j as its handin.json, the exercises still open',
  async (manifest) => {
    const store = storeWith({ [FILE]: STARTER });
    const zip = await packZip(Object.entries({ 'handin.json': manifest, [FILE]: 'let mine;' }));
    expect(await open(store, zip)).toMatchObject({ isManifestDamaged: true });
    expect(textIn(store, FILE)).toBe('let mine;');
  },
);

test('of 200 features, as many are taken as the grader takes', async () => {
  const store = storeWith();
  const files = Array.from(
    { length: 200 },
    (_, at) => [`exercises/own/gem-${at}-red.ts`, GEM] as const,
  );
  const { taken, overLimit } = await open(store, await packZip(files));
  expect([taken.length, overLimit.length, store.list('exercises/own').length]).toEqual([
    20, 180, 20,
  ]);
});

test('a loose file that is no step’s is refused by name', async () => {
  await expect(readWork([{ path: 'notes.ts', blob: new Blob(['let a;']) }])).rejects.toThrow(
    'No step has a file called notes.ts',
  );
});
