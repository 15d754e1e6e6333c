import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectFiles } from '../../bin/project-files.js';
import { ROOT } from '../../src/node/project.ts';
import {
  addPrivateFiles,
  contentsOf,
  filesHolding,
  PRIVATE,
  typeIn,
} from '../authoring/support.ts';
import { makeWorkshop, solutionText, stepNamed } from '../support/workshop.ts';
import { startAndPlay, succeed } from './support.ts';

const workshop = makeWorkshop();
const repository = path.join(workshop.scratch, 'snake-workshop.git');
const addresses = { tarball: '', 'git URL': `git+${pathToFileURL(repository).href}` };
let original;

beforeAll(async () => {
  fs.unlinkSync(path.join(workshop.root, 'node_modules'));

  original = contentsOf(workshop.root);
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await succeed(workshop.root, `git init && git add -A && ${git} commit -m Workshop`);
  await succeed(workshop.root, `git clone --bare . "${repository}"`);

  addPrivateFiles(workshop);
  const packed = await succeed(workshop.root, 'npm pack --silent --pack-destination ../..');
  addresses.tarball = path.join(workshop.scratch, packed.trim());
});
afterAll(workshop.remove);

test.skipIf(!fs.existsSync(path.join(ROOT, '.git')))(
  '"files" in package.json covers every file in git but the release workflow',
  async () => {
    const tracked = (await succeed(ROOT, 'git ls-files -z')).split('\0').filter(Boolean);
    const own = projectFiles(ROOT);
    expect(tracked.filter((file) => !own.includes(file) && !file.startsWith('.github/'))).toEqual(
      [],
    );
  },
);

test('packing leaves nothing for git to see', async () => {
  expect(await succeed(workshop.root, 'git status --short')).not.toContain('.packed');
});

describe.each(['tarball', 'git URL'])('installed from the %s', (kind) => {
  const home = path.join(workshop.scratch, `from ${kind}`);
  const root = path.join(home, 'my snake');

  beforeAll(async () => {
    fs.mkdirSync(home);
    fs.writeFileSync(path.join(home, 'package.json'), '{}');
    await succeed(home, `npm install --no-audit --no-fund "${addresses[kind]}"`);
    await succeed(home, 'npx --no snake-workshop init "my snake"');
  });

  test('the package holds nothing private, and sends other commands to init', async () => {
    const installed = contentsOf(path.join(home, 'node_modules/snake-workshop'));
    expect(filesHolding(PRIVATE, installed)).toEqual([]);
    expect(await typeIn(home, 'npx --no snake-workshop start')).toEqual({
      code: 2,
      out: expect.stringContaining('Make a working copy first'),
    });
  });

  test('init gives every file back, with .gitignore and the lock file', () => {
    const copy = contentsOf(root);
    expect(Object.keys(copy).sort()).toEqual(Object.keys(original).sort());
    expect(copy['.gitignore']).toBe(original['.gitignore']);
    const versions = (files) =>
      Object.entries(JSON.parse(files['package-lock.json']).packages).map(
        ([name, it]) => `${name}@${it.version}`,
      );
    expect(versions(copy)).toEqual(versions(original));
  });

  test('npm start serves the game', () => startAndPlay(root));

  test('step 3 fails, and passes once it is solved', async () => {
    expect(await typeIn(root, 'npm test -- step3')).toEqual({
      code: 1,
      out: expect.stringContaining('not started'),
    });
    fs.writeFileSync(path.join(root, stepNamed('step3').files.exercise), solutionText('step3'));
    expect(await succeed(root, 'npm test -- step3')).toMatch(/[1-9]\d* passed, 0 failed/);
  });
});
