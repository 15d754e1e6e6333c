import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { projectFiles } from '../../bin/project-files.js';
import { minifiedSolution } from '../../src/authoring/minify.ts';
import { currentEdition } from '../../src/node/current-edition.ts';
import { disk } from '../../src/node/disk.ts';
import { readText, ROOT } from '../../src/node/project.ts';
import { bundle } from '../../src/server/bundle.ts';
import { sideways, solved, STEPS, students, writeFiles, zip } from '../grading/class.ts';
import { makeWorkshop, stepNamed } from '../support/workshop.ts';
import { launchChromium } from './support/browsers.ts';

const workshop = makeWorkshop();
afterAll(workshop.remove);

test('the grader gives the same files in a Worker as in the command', async () => {
  const settings = JSON.stringify({ steps: STEPS });
  // A Worker has no limit on its memory.
  const entries = students.filter(({ name }) => name !== 'memory hog').map((it) => it.entries);
  const download = zip(
    Object.assign({}, ...entries, {
      '5-77 - José Two - 30 april 2026 900/step7.ts': sideways,
      '5-77 - José Two - 3 mei 2026 800/a.zip': zip(solved),
    }),
  );
  const list = Buffer.from(
    'Student;Username;Snake Points Grade;First Name;Last Name\n;j;;José;Two\n;z;;Zoë;Núñez\n;h;;Hank;Hang',
    'latin1',
  );
  const overrides = 'student,step,mark,comment\nloose,step5,2.5,Nearly';
  workshop.write('workshop.json', settings);
  writeFiles(workshop.scratch, {
    'class.zip': download,
    'list.csv': list,
    'out/overrides.csv': overrides,
  });
  const run = await workshop.run(['grade', 'class.zip', 'out', 'list.csv'], {
    INIT_CWD: workshop.scratch,
  });
  expect(run.code, run.out).toBe(0);

  const course = projectFiles(ROOT).filter((it) =>
    /^(features|solutions|docs)\/.*\.(ts|md)$|^src\/grading\/.*\.css$/.test(it),
  );
  const job = {
    checker: (await bundle('src/browser/checker-worker.ts')).script,
    project: {
      ...Object.fromEntries(course.map((it) => [it, readText(it)])),
      'workshop.json': settings,
    },
    minified: Object.fromEntries(
      await Promise.all(STEPS.map(async (id) => [id, await minifiedSolution(stepNamed(id))])),
    ),
    edition: currentEdition(disk),
    zip: new Uint8Array(download),
    list: new Uint8Array(list),
    overrides,
  };
  const { script } = await bundle('tests/browser/support/grader-in-worker.ts');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const files = await page.evaluate(
      ({ source, message }) =>
        new Promise<Record<string, string>>((resolve) => {
          const worker = new Worker(URL.createObjectURL(new Blob([source])));
          worker.addEventListener('message', ({ data }) => resolve(data));
          worker.addEventListener('error', (event) => resolve({ error: event.message }));
          worker.postMessage(message);
        }),
      { source: script, message: job },
    );
    expect(files.error).toBeUndefined();
    expect(files['upload.csv']).toMatch(/;j;\d+;José;Two/);
    for (const name of [
      'grades.csv',
      'upload.csv',
      'similar.csv',
      'who-is-who.csv',
      'marked-work.json',
    ])
      expect(files[name], name).toBe(
        fs.readFileSync(path.join(workshop.scratch, 'out', name), 'utf8'),
      );
  } finally {
    await browser.close();
  }
});
