// The teacher's page: one file that makes a course and marks a class. Its source is in src/teacher.
import path from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { answersFile, type Answers } from '../course/answers.ts';
import { steps } from '../course/catalogue.ts';
import { parseSettings } from '../course/settings.ts';
import type { Step } from '../course/work.ts';
import { disk } from '../node/disk.ts';
import { readText, ROOT } from '../node/project.ts';
import { bundle, type Bundle } from '../server/bundle.ts';
import { courseFiles, courseOnItsOwn, filesMatching } from '../server/course-files.ts';
import { packed, shellOf, workerBundle, workshopParts } from '../server/pages.ts';
import { pageFrom, type TeachersCopy, type WorkshopParts } from '../workspace/built-page.ts';
import { EDITION } from '../workspace/edition.ts';
import { buildFrom, makeHandout, type Handout } from './handout.ts';
import { minifiedSolution } from './minify.ts';

/** What the teacher's page reads, beyond the files that a student's page does. */
const TEACHERS_FILES = [
  'workshop.json',
  'docs/common-mistakes.md',
  'features/ready-made-courses.json',
  'src/grading/output/styles/*.css',
  'tests/hidden/*/*.test.ts',
];

/** The browser refuses every request to a network, from the page, its Workers and its frames. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'frame-src blob:',
  "form-action 'none'",
  "base-uri 'none'",
].join('; ');

/** The workshop.json of the handout in the page. The page takes out the hints that a course withholds. */
const EVERY_HINT = '{ "hints": 9 }';

const WORKER_ENDING = '-worker.ts';

/** Each `NAME-worker.ts` in src/teacher becomes the block `NAME`. */
async function teachersWorkers(): Promise<[name: string, worker: Bundle][]> {
  const unpacker = await workerBundle('unpack');
  return Promise.all(
    filesMatching(`src/teacher/**/*${WORKER_ENDING}`).map(async (file) => [
      path.basename(file, WORKER_ENDING),
      await packed(await bundle(file), unpacker),
    ]),
  );
}

function mistakesIn(step: Step): TeachersCopy['mistakes'][string] {
  const { wrong = [] }: Partial<Answers> = disk.load?.(answersFile(step)) ?? {};
  return wrong.map(({ mistake, says }) => ({ mistake, says }));
}

async function teachersCopy(
  handoutFiles: Record<string, string>,
): Promise<Omit<TeachersCopy, 'known'>> {
  const more = TEACHERS_FILES.flatMap(filesMatching).map((file) => [file, readText(file)] as const);
  const minified = steps.map(async (step) => [step.id, await minifiedSolution(step)] as const);
  return {
    files: { ...courseFiles(ROOT), ...Object.fromEntries(more), [EDITION]: handoutFiles[EDITION] },
    handoutFiles,
    minified: Object.fromEntries(await Promise.all(minified)),
    mistakes: Object.fromEntries(steps.map((step) => [step.id, mistakesIn(step)])),
  };
}

/** `leaks` are those that the workshops which the page makes would hold. */
export async function teacherFile(
  known: TeachersCopy['known'],
): Promise<{ page: string; leaks: Handout['leaks'] }> {
  const { files, leaks } = await makeHandout(parseSettings(EVERY_HINT));
  files.set('workshop.json', EVERY_HINT);
  const { bundles, courseTexts, ...parts } = await buildFrom(files, async (root) => ({
    ...(await workshopParts(root)),
    courseTexts: courseOnItsOwn(root, '').files,
  }));
  const [main, workers] = await Promise.all([bundle('src/teacher/main.ts'), teachersWorkers()]);
  const shell = shellOf(main, ...workers.map(([, worker]) => worker), ...bundles);
  const html = shell.html.replace(
    /<title>.*<\/title>/,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <title>Snake Workshop for teachers</title>`,
  );
  const copy = JSON.stringify({ ...(await teachersCopy(courseTexts)), known });
  const page = pageFrom(
    { ...shell, html },
    {
      copy: deflateRawSync(copy, { level: 9 }).toString('base64'),
      handout: parts satisfies WorkshopParts,
      ...Object.fromEntries(workers.map(([name, { script }]) => [name, script])),
    },
  );
  return { page, leaks: leaks.filter(({ file }) => file in courseTexts) };
}
