import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeWorkshop } from '../support/workshop.ts';
import { succeed } from './support.ts';

const clone = makeWorkshop();
const packages = path.join(clone.root, 'node_modules');
const TOOLS = ['playwright-core', 'axe-core', 'oxlint', 'prettier'];
const installedTools = () => TOOLS.filter((name) => fs.existsSync(path.join(packages, name)));

beforeAll(async () => {
  fs.unlinkSync(packages);
  clone.solve('step3');
  await succeed(clone.root, 'npm test -- step3');
});
afterAll(clone.remove);

test("a student's install, with what a first check caches, takes at most 150 MB of the disk", () => {
  const BLOCK = 4096;
  const bytes = fs
    .readdirSync(packages, { recursive: true, encoding: 'utf8' })
    .map((file) => Math.ceil(fs.lstatSync(path.join(packages, file)).size / BLOCK) * BLOCK)
    .reduce((sum, size) => sum + size);
  expect(bytes / 1e6).toBeLessThanOrEqual(150);
});

test("students' and instructors' commands install no tool", async () => {
  for (const script of ['typecheck', 'build -- workshop', 'handin -- Ada', 'handout -- ../course'])
    expect(await succeed(clone.root, `npm run ${script}`)).not.toContain('Installing');
  expect(installedTools()).toEqual([]);
});

test("a contributor's command installs the tools once, and changes no lock file", async () => {
  const lock = clone.read('./package-lock.json');
  expect(await succeed(clone.root, 'npm run lint')).toContain('Installing');
  expect(installedTools()).toEqual(TOOLS);
  await succeed(clone.root, 'npm install --no-audit --no-fund');
  expect(await succeed(clone.root, 'npm run lint')).not.toContain('Installing');
  const versions = (text: string) => Object.keys(JSON.parse(text).packages);
  expect(versions(clone.read('./package-lock.json'))).toEqual(versions(lock));
});
