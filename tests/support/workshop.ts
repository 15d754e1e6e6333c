// A scratch copy of the project, for tests that change exercises or run commands.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { projectFiles } from '../../bin/project-files.js';
import { steps } from '../../src/course/catalogue.ts';
import { findStep } from '../../src/course/step-names.ts';
import { disk } from '../../src/node/disk.ts';
import { readText, ROOT } from '../../src/node/project.ts';
import { starterOf } from '../../src/workspace/files.ts';

const LEFT_BEHIND = /^(exercises\/|workshop\.json$)/;

export function stepNamed(name: string) {
  return findStep(name)!;
}

/** How many steps a student has to write, in one track or in all. An instructor may have added some. */
export function countOfSteps(track?: string) {
  return steps.filter((it) => !it.feature.given && (!track || it.track.name === track)).length;
}

export function solutionText(name: string) {
  return readText(stepNamed(name).files.solution);
}

/** The copy has untouched starters whatever `exercises/` holds, and an awkward path on purpose. */
export function makeWorkshop(folder = 'My Projects') {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'snake-')));
  const root = path.join(scratch, folder, "José's snake (1)");
  for (const name of projectFiles(ROOT).filter((it) => !LEFT_BEHIND.test(it))) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.copyFileSync(path.join(ROOT, name), path.join(root, name));
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');

  const pathOf = (name: string) =>
    path.join(root, (!name.includes('/') && findStep(name)?.files.exercise) || name);
  const workshop = {
    root,
    scratch,
    /** `name` is a step, for its exercise, or a path from the root. */
    pathOf,
    read: (name: string) => fs.readFileSync(pathOf(name), 'utf8'),
    bytesOf: (name: string) => fs.readFileSync(pathOf(name)),
    write(name: string, content: string | Uint8Array) {
      fs.mkdirSync(path.dirname(pathOf(name)), { recursive: true });
      fs.writeFileSync(pathOf(name), content);
    },
    solve: (name: string) => workshop.write(name, solutionText(name)),
    /** Runs a command as npm would: `run(['test', 'step3'])`. */
    run(words: string[], env = {}): Promise<{ code: number; out: string; stdout: string }> {
      const options = {
        cwd: root,
        maxBuffer: 2 ** 26,
        env: { ...process.env, WORKSHOP_CODE: '', INIT_CWD: root, NO_COLOR: '1', ...env },
      };
      return new Promise((resolve) => {
        execFile(
          process.execPath,
          ['bin/snake-workshop.js', ...words],
          options,
          (error, stdout, stderr) =>
            resolve({ code: Number(error ? (error.code ?? -1) : 0), out: stdout + stderr, stdout }),
        );
      });
    },
    remove: () => fs.promises.rm(scratch, { recursive: true, force: true, maxRetries: 5 }),
  };
  for (const step of steps) workshop.write(step.id, starterOf(disk, step));
  return workshop;
}

export function remove(name: string) {
  fs.rmSync(name, { recursive: true, force: true });
}
