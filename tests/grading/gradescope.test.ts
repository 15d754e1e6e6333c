import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../src/node/project.ts';
import { remove } from '../support/workshop.ts';
import { makeCourse, students, writeFiles } from './class.ts';

const workshop = makeCourse();
const root = path.join(workshop.scratch, 'auto grader');
let packed, files;

beforeAll(async () => {
  const script = 'src/grading/node/autograder/run_autograder';
  workshop.write(script, workshop.read(script).replaceAll(/\r?\n/g, '\r\n'));
  workshop.write('class/a/03-no-reverse.ts', '');
  const { code, out } = await workshop.run(['gradescope']);
  expect([code, out]).toEqual([0, expect.stringContaining('worth 6 points')]);
  packed = fs.readFileSync(path.join(workshop.root, 'autograder.zip'));
  files = unzipSync(packed);
});
afterAll(workshop.remove);

test.each(['setup.sh', 'run_autograder'])('%s is at the top, and can be run', (name) => {
  expect(Buffer.from(files[name]).toString()).toMatch(/^#!\/usr\/bin\/env bash\n[^\r]*$/);
  // In the zip's list of files, a mode comes six bytes before its name.
  expect(packed.readUInt16LE(packed.lastIndexOf(name) - 6)).toBe(0o100755);
});

test("it holds the course's settings, and nobody's work", () => {
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['workshop.json', 'package-lock.json']),
  );
  expect(Object.keys(files).filter((it) => /^(class|exercises|node_modules)\//.test(it))).toEqual(
    [],
  );
});

describe.skipIf(process.platform === 'win32')("unpacked into Gradescope's layout", () => {
  beforeAll(() => {
    writeFiles(path.join(root, 'source'), files);
    // This stands in for setup.sh, which needs the network.
    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'source/node_modules'));
    fs.writeFileSync(path.join(root, 'run_autograder'), files.run_autograder, { mode: 0o755 });
  });

  function submit(entries) {
    for (const folder of ['submission', 'results']) {
      remove(path.join(root, folder));
    }
    writeFiles(path.join(root, 'submission'), entries);
    execFileSync(path.join(root, 'run_autograder'), { cwd: root, stdio: 'pipe' });
    return JSON.parse(fs.readFileSync(path.join(root, 'results/results.json'), 'utf8'));
  }

  const chosen = /^(lms_|whole|Zoë|loose|two|hang|cut)/;
  test.each(students.filter(({ name }) => chosen.test(name)))(
    '$name gets the same marks',
    ({ entries, marks }) => {
      expect(submit(entries)).toMatchObject({
        score: marks[0] + marks[1] + marks[2],
        output_format: 'text',
        tests: [1, 3, 2].map((worth, at) => ({
          score: marks[at],
          max_score: worth,
          status: marks[at] === worth ? 'passed' : 'failed',
          name_format: 'text',
          output_format: 'text',
        })),
      });
    },
  );

  test('there is a result even when the grader cannot start', () => {
    writeFiles(path.join(root, 'source'), { 'workshop.json': '{' });
    expect(submit({})).toMatchObject({
      score: 0,
      output: expect.stringContaining('this is not your mark'),
      output_format: 'text',
    });
  });
});
