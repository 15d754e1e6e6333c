import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { newStep } from '../../src/authoring/new-step.ts';
import { whyNotFlag } from '../../src/course/flag-names.ts';
import { writeNewFiles } from '../../bin/write-new-files.js';
import { steps } from '../../src/course/catalogue.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { tracks } from '../../src/course/tracks.ts';
import { track as snakeTrack } from '../../src/snake/track.ts';
import { makeWorkshop } from '../support/workshop.ts';
import { contentsOf } from './support.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

test.each([
  ['GiantPlum', 'such as giant-plum'],
  ['giant plum', 'such as giant-plum'],
  ['../plum', 'small letters'],
  ['plüm', 'small letters'],
  ['2-plums', 'small letters'],
  ['', 'small letters'],
  ['p'.repeat(31), 'at most 30'],
  ['plum-2', 'step number'],
  ['step99', 'step number'],
  ['wraparound', 'step7 has that name'],
  ['arcade', 'A preset'],
  ['mine', 'A preset'],
  ['gentle', 'A preset'],
  ...['step', 'preset', 'code', 'seed', 'width', 'height', 'level', 'apples', 'fbclid'].map(
    (name) => [name, 'A URL parameter'],
  ),
  ['all', 'a meaning in commands'],
  ['snake', 'a meaning in commands'],
])('a step cannot be called "%s"', (flag, reason) => {
  const settings = parseSettings('{ "presets": { "gentle": ["classic"] } }');
  expect(whyNotFlag(flag, Object.keys(settings.presets))).toContain(reason);
});

test.each([
  [['snake'], 'Name a track and a flag'],
  [['snak', 'plum'], 'Did you mean snake?'],
  [['snake', 'giant', 'plum'], 'such as giant-plum'],
])('new %j is refused', async (words, reason) => {
  const { code, out } = await workshop.run(['new', ...words]);
  expect({ code, out }).toEqual({ code: 2, out: expect.stringContaining(reason) });
});

test('a file that is in the way is kept, and no other is written', async () => {
  const { file } = newStep(snakeTrack, 'in-the-way').parts[2];
  workshop.write(file, 'my notes');
  const before = contentsOf(workshop.root);
  const { code, out } = await workshop.run(['new', 'snake', 'in-the-way']);
  expect({ code, out }).toEqual({ code: 2, out: expect.stringContaining(`${file} is there`) });
  const after = contentsOf(workshop.root);
  expect(Object.keys(after).filter((it) => after[it] !== before[it] && it[0] !== '.')).toEqual([]);
});

test('a write that fails half-way leaves nothing behind', async () => {
  const folder = path.join(workshop.scratch, 'half');
  await writeNewFiles(folder, new Map([['old.txt', 'old']]));
  const files = new Map(['new/a.txt', 'b.txt', 'old.txt'].map((file) => [file, 'new']));
  await expect(writeNewFiles(folder, files)).rejects.toThrow('EEXIST');
  expect(fs.readdirSync(folder)).toEqual(['old.txt']);
  expect(contentsOf(folder)).toEqual({ 'old.txt': 'old' });
});

test.each(tracks)('a new $name step takes the next number, and works as it is', async (track) => {
  const id = `${track.prefix}${steps.findLast((step) => step.track === track)!.number + 1}`;
  const flag = `brand-new-${track.name}`;
  expect((await workshop.run(['new', track.name, flag])).out).toContain(`${id} ${flag} is made`);
  expect((await workshop.run(['test', id])).out).toContain('not started');
  expect((await workshop.run(['starters'])).out).toContain('The starters are current.');
  expect((await workshop.run(['fairness', id])).out).toContain('1 passed, 0 failed');
  expect((await workshop.run(['new', track.name, flag])).out).toContain(`${id} has that name`);
});
