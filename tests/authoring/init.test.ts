import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { projectFiles } from '../../bin/project-files.js';
import { ROOT } from '../../src/node/project.ts';
import { makeWorkshop } from '../support/workshop.ts';
import { addPrivateFiles, contentsOf, filesHolding, PRIVATE, runIn } from './support.ts';

// Like the installed package, this one has no packages of its own.
const workshop = makeWorkshop();
fs.unlinkSync(path.join(workshop.root, 'node_modules'));
addPrivateFiles(workshop);
afterAll(workshop.remove);

const run = (...words) => runIn(workshop.root, words, workshop.scratch);
const inScratch = (...parts) => path.join(workshop.scratch, ...parts);

test.each([[[]], [['--help']], [['-h']]])('%j shows help, and installs nothing', async (words) => {
  const { code, out } = await run(...words);
  expect(code).toBe(0);
  expect(out).toContain('snake-workshop init DIR');
  expect(out).toContain('npm run handout -- DIR');
  expect(fs.existsSync(path.join(workshop.root, 'node_modules'))).toBe(false);
});

test('init copies the project and nothing private, and says what to type next', async () => {
  const { code, out } = await run('init', 'my snake');
  expect(code).toBe(0);
  expect(out).toContain('cd "my snake"\n  npm start');
  const copy = contentsOf(inScratch('my snake'));
  expect(filesHolding(PRIVATE, copy)).toEqual([]);
  for (const file of ['.gitignore', 'package-lock.json', 'exercises/snake/03-no-reverse.ts']) {
    expect(copy[file]).toBe(workshop.read(file));
  }
  const sources = (files) => files.filter((file) => file.startsWith('features/')).sort();
  expect(sources(Object.keys(copy))).toEqual(sources(projectFiles(ROOT)));
});

test('init fills an empty folder, with no need to cd if it is this one', async () => {
  fs.mkdirSync(inScratch('empty'));
  const { out } = await runIn(workshop.root, ['init', '.'], inScratch('empty'));
  expect(out).toContain('Now type:\n\n  npm start');
  expect(fs.existsSync(inScratch('empty', 'package.json'))).toBe(true);
});

test('init refuses a folder that is not empty, or a file, and changes nothing', async () => {
  fs.mkdirSync(inScratch('full'));
  fs.writeFileSync(inScratch('full', 'essay.txt'), 'mine');
  expect(await run('init', 'full')).toEqual({
    code: 2,
    out: expect.stringContaining('is not empty: it holds essay.txt'),
  });
  expect(await run('init', 'full/essay.txt')).toEqual({
    code: 2,
    out: expect.stringContaining('is a file'),
  });
  expect(await run('init', 'full/essay.txt/snake')).toEqual({
    code: 2,
    out: expect.stringContaining('could not be copied'),
  });
  expect(contentsOf(inScratch('full'))).toEqual({ 'essay.txt': 'mine' });
});

test.each([[[]], [['my', 'snake']], [['--help']], [['']]])('init %j shows how', async (words) => {
  expect(await run('init', ...words)).toEqual({
    code: 2,
    out: expect.stringContaining('snake-workshop init my-game'),
  });
});
