import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { load } from '../../bin/load-typescript.js';
import { disk } from '../../src/node/disk.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { isHandout } from '../../src/workspace/handout-starters.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../support/step7.ts';
import { makeWorkshop, remove, stepNamed } from '../support/workshop.ts';

const workshop = makeWorkshop();
afterAll(() => workshop.remove());

test.skipIf(isHandout(disk))('hint gives the next one each time, and then all three', async () => {
  const shown = [];
  for (let time = 0; time < 4; time++) {
    shown.push((await workshop.run(['hint', 'step7'])).out.match(/(?<=Hint )\d/g).join());
  }
  expect(shown).toEqual(['1', '2', '3', '1,2,3']);
});

test('reset, reset again and restore bring the attempt back, byte for byte', async () => {
  const attempt = Buffer.from('\uFEFF// my attempt\r\n', 'utf16le');
  workshop.write('step3', attempt);
  await workshop.run(['reset', 'step3']);
  expect(workshop.read('step3')).toBe(starterOf(disk, stepNamed('step3')));
  await workshop.run(['reset', 'step3']);
  await workshop.run(['restore', 'step3']);
  expect(fs.readFileSync(workshop.pathOf('step3'))).toEqual(attempt);
});

test('restore with no backup says so and changes nothing', async () => {
  workshop.write('step4', '// mine');
  expect(await workshop.run(['restore', '4'])).toMatchObject({
    code: 2,
    out: expect.stringContaining('no backup'),
  });
  expect(workshop.read('step4')).toBe('// mine');
});

test('a backup in version 1 of the layout is restored', async () => {
  workshop.write('.backups/v1/snake/05-grow-on-eat/001.ts', '// kept');
  await workshop.run(['restore', '5']);
  expect(workshop.read('step5')).toBe('// kept');
});

test('no order of edits, resets and restores loses a version that one of them replaced', () => {
  const backups = load(path.join(workshop.root, 'src/workspace/backups.ts'));
  const { disk: copy } = load(path.join(workshop.root, 'src/node/disk.ts'));
  const step = stepNamed('step9');
  const folder = workshop.pathOf('.backups/v1/snake/09-tail-cut');
  const actions = fc.array(fc.constantFrom('reset', 'restore', '// a', '// b', '// c'), {
    maxLength: 14,
  });
  fc.assert(
    fc.property(actions, (order) => {
      remove(folder);
      workshop.write('step9', '// first');
      backups.resetExercise(copy, step);
      const replaced = new Set(['// first']);
      for (const action of order) {
        if (action.startsWith('//')) workshop.write('step9', action);
        else {
          const before = workshop.read('step9');
          backups[`${action}Exercise`](copy, step);
          if (before !== workshop.read('step9') && before !== starterOf(disk, step))
            replaced.add(before);
        }
        const kept = fs
          .readdirSync(folder)
          .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
        expect(kept).toEqual(expect.arrayContaining([...replaced]));
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.skipIf(isHandout(disk))('diff shows both sides and changes nothing', async () => {
  workshop.write('step7', pastEdge(WRAPS_ONE_WAY));
  const { out } = await workshop.run(['diff', 'step7']);
  expect(out).toContain(`- ${WRAPS_ONE_WAY}`);
  expect(out).toMatch(/^\+ export function pastEdge/m);
  expect(out).not.toContain('>>>');
  expect(workshop.read('step7')).toBe(pastEdge(WRAPS_ONE_WAY));
});

test('watch checks each save, and recovers from an endless loop', async () => {
  workshop.write('step7', pastEdge('while (true) {}'));
  const watch = spawn(process.execPath, ['bin/snake-workshop.js', 'watch', '7'], {
    cwd: workshop.root,
  });
  let out = '';
  watch.stdout.on('data', (chunk) => (out += chunk));
  try {
    await expect.poll(() => out, { timeout: 120_000 }).toContain('This loop ran too long');
    workshop.write('step7', pastEdge(WRAPS));
    await expect.poll(() => out, { timeout: 120_000 }).toMatch(/passed, 0 failed\s+Next: step8/);
  } finally {
    watch.kill();
  }
});

test('a failure puts its likely cause first, and points to trace, which prints the values', async () => {
  workshop.write(
    'step7',
    pastEdge(
      `let x = cell.x;\nif (x = game.width) x = 0;\nif (x < 0) x += game.width;\nreturn { x, y: cell.y };`,
    ),
  );
  const { out } = await workshop.run(['test', 'step7']);
  expect(out).toMatch(
    /likely cause:\n.*:3: One = stores.*\n +if \(x = game.*\n {10}\^\n[^]*✗[^]*npm run trace -- step7/,
  );
  expect(await workshop.run(['trace', 'step7'])).toMatchObject({
    code: 0,
    out: expect.stringContaining('x = -1'),
  });
  expect((await workshop.run(['trace', 'step7', 'test', '1'])).out).toContain('x = 5');
  expect(await workshop.run(['trace', 'step7', 'test', '99'])).toMatchObject({ code: 2 });
});

test('work in a copy beside the file is pointed out', async () => {
  workshop.write(
    'exercises/snake/01-head-color (1).ts',
    'export const segmentColor = () => "red";',
  );
  expect((await workshop.run(['test', 'step1'])).out).toContain(
    'A copy lies beside the file: exercises/snake/01-head-color (1).ts',
  );
});
