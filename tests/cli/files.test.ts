// Files as they really are: half-written, linked, in OneDrive, or under an awkward name.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from '../../bin/load-typescript.js';
import { onlyMarks, runIn } from '../authoring/support.ts';
import { makeCourse, solved, writeFiles } from '../grading/class.ts';
import { remove, solutionText } from '../support/workshop.ts';

const workshop = makeCourse();
afterAll(workshop.remove);
writeFiles(workshop.pathOf('./class/ada'), solved);

/** Runs a command with a script loaded first, which changes how `fs` behaves. */
function runWith(script, words) {
  const file = path.join(workshop.scratch, 'preload.cjs');
  fs.writeFileSync(
    file,
    `const fs = require('fs');\n${script}\nrequire('module').syncBuiltinESMExports();`,
  );
  const args = ['-r', file, 'bin/snake-workshop.js', ...words];
  const options = {
    cwd: workshop.root,
    env: { ...process.env, WORKSHOP_CODE: '', INIT_CWD: workshop.root },
  };
  return new Promise((resolve) =>
    execFile(process.execPath, args, options, (error, out, errors) =>
      resolve({ isKilled: Boolean(error), out, errors }),
    ),
  );
}

/** Kills the process as soon as it has opened, and so emptied, a file with such a name. */
const killedAt = (name) => `
  for (const method of ['openSync', 'writeFileSync']) {
    const [real, open] = [fs[method], fs.openSync];
    fs[method] = (file, ...rest) => {
      if (!${name}.test(file) || (method === 'openSync' && rest[0] !== 'w')) return real(file, ...rest);
      open(file, 'w');
      process.kill(process.pid, 'SIGKILL');
    };
  }`;

describe('a command that is killed while it writes', () => {
  test('handin leaves the old zip whole, and the next try works', async () => {
    await workshop.run(['handin', 'Ada']);
    const before = fs.readFileSync(workshop.pathOf('./Ada.zip'));
    expect(await runWith(killedAt(/Ada\.zip/), ['handin', 'Ada'])).toMatchObject({
      isKilled: true,
    });
    expect(fs.readFileSync(workshop.pathOf('./Ada.zip'))).toEqual(before);
    expect((await workshop.run(['handin', 'Ada'])).code).toBe(0);
  });

  test('grade keeps marks that were typed in', async () => {
    workshop.write('out/grades.csv', 'student,total\nada,99\n');
    expect(await runWith(killedAt(/grades\.csv/), ['grade', 'class', 'out'])).toMatchObject({
      isKilled: true,
    });
    await workshop.run(['grade', 'class', 'out']);
    expect(workshop.read('out/grades-before.csv')).toContain('ada,99');
  });

  test.each([/\.backups/, /no-reverse\.ts/])('reset loses no work, at %s', async (name) => {
    workshop.write('step3', '// earlier');
    await workshop.run(['reset', '3']);
    workshop.write('step3', `// work ${name}`);
    expect(await runWith(killedAt(name), ['reset', '3'])).toMatchObject({ isKilled: true });
    expect(workshop.read('step3')).toBe(`// work ${name}`);
    await workshop.run(['restore', '3']);
    expect(workshop.read('step3')).toBe('// earlier');
    await workshop.run(['restore', '3']);
    expect(workshop.read('step3')).toBe(`// work ${name}`);
  });
});

/** Has the first renames of an exercise fail with this code. */
const refusing = (code, times) => `
  let left = ${times};
  const rename = fs.renameSync;
  fs.renameSync = (from, to) => {
    if (!/exercises/.test(to) || left-- <= 0) return rename(from, to);
    throw Object.assign(new Error('refused'), { code: '${code}', syscall: 'rename' });
  };`;

test('a rename that is refused for a moment, as on Windows, is tried again', async () => {
  workshop.write('step4', '// work');
  await runWith(refusing('EPERM', 3), ['reset', '4']);
  expect(workshop.read('step4')).toContain('todo();');
});

test.each([
  ['EBUSY', 'it is open in another program'],
  ['ENOSPC', 'the disk is full'],
])('a write that fails with %s says why, and leaves no draft', async (code, cause) => {
  workshop.write('step4', '// work');
  const { errors } = await runWith(refusing(code, Infinity), ['reset', '4']);
  expect(errors).toContain(workshop.pathOf('step4'));
  expect(errors).toContain(cause);
  expect(workshop.read('step4')).toBe('// work');
  const names = fs.readdirSync(workshop.pathOf('exercises/snake'));
  expect(names.filter((name) => name.startsWith('04'))).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('a private file stays private', async () => {
  fs.chmodSync(workshop.pathOf('step4'), 0o600);
  await workshop.run(['reset', '4']);
  expect(fs.statSync(workshop.pathOf('step4')).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === 'win32')(
  'reset replaces a link, and not what it leads to',
  async () => {
    const solution = workshop.pathOf('solutions/snake/05-grow-on-eat.ts');
    remove(workshop.pathOf('step5'));
    fs.symlinkSync(solution, workshop.pathOf('step5'));
    await workshop.run(['reset', '5']);
    expect(fs.readFileSync(solution, 'utf8')).toBe(solutionText('step5'));
    expect(workshop.read('step5')).toContain('todo();');
  },
);

test('starters says where the work went', async () => {
  workshop.write('step7', '// work');
  expect((await workshop.run(['starters', 'all'])).out).toMatch(/kept in \.backups.*07-wraparound/);
});

test('files that a Dirent calls links are read as usual', async () => {
  const script = `Object.assign(fs.Dirent.prototype, {
    isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false });`;
  await runWith(script, ['grade', 'class', 'cloud']);
  expect(onlyMarks(workshop.pathOf('cloud/grades.csv')).total).toBe('6');
  await runWith(script, ['build', 'workshop']);
  expect(workshop.read('dist/workshop.html')).toContain('"features/snake/07-wraparound/lesson.md"');
});

test('a glob runs a file only when it is looked at, and sees folders come and go', () => {
  workshop.write('globbed/a/part.ts', 'export const name = "a";');
  workshop.write('globbed/b/part.ts', 'throw new Error("b has run");');
  workshop.write(
    'globbed/all.ts',
    `export const parts = import.meta.glob('./*/part.ts', { eager: true });
    export const none = import.meta.glob('../missing/*/part.ts', { eager: true });`,
  );
  const { parts, none } = run(workshop.pathOf('globbed/all.ts'));
  expect([Object.keys(parts), none]).toEqual([['./a/part.ts', './b/part.ts'], {}]);
  expect(parts['./a/part.ts'].name).toBe('a');
  expect(() => parts['./b/part.ts']).toThrow('b has run');

  workshop.write('missing/c/part.ts', '');
  remove(workshop.pathOf('globbed/b/part.ts'));
  const again = Object.values(run(workshop.pathOf('globbed/all.ts')));
  expect(again.flatMap(Object.keys)).toEqual(['./a/part.ts', '../missing/c/part.ts']);
});

test('a path that arrives ending in a quote is found', async () => {
  await workshop.run(['grade', 'class"', 'quoted"']);
  expect(onlyMarks(workshop.pathOf('quoted/grades.csv')).total).toBe('6');
});

test('init takes a folder that only looks empty', async () => {
  const folder = path.join(workshop.scratch, 'from a mac');
  writeFiles(folder, { '.DS_Store': '' });
  expect((await runIn(workshop.root, ['init', folder])).code).toBe(0);
});
