import { readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { projectFiles } from '../../bin/project-files.js';
import { writeNewFiles, type Files } from '../../bin/write-new-files.js';
import { steps } from '../course/catalogue.ts';
import { ANSWER_HINT, withFirstHints } from '../course/lesson.ts';
import type { Settings } from '../course/settings.ts';
import { currentEdition } from '../node/current-edition.ts';
import { disk } from '../node/disk.ts';
import { inProject, readText, ROOT } from '../node/project.ts';
import { EDITION, editionText } from '../workspace/edition.ts';
import { starterOf } from '../workspace/files.ts';
import { starterFile } from '../workspace/handout-starters.ts';
import { sealedFiles } from '../workspace/kinds.ts';
import {
  EXERCISES_README,
  handoutLesson,
  handoutReadme,
  withoutLinksTo,
  withoutQuotedCode,
} from './handout-pages.ts';
import { minifiedSolution } from './minify.ts';
import { quotesAny, telltales } from './quotes.ts';

/** These need readable solutions, or tests that hold answers. */
const LOST_COMMANDS = ['bench', 'class', 'fairness', 'gradescope', 'handout', 'new', 'starters'];
const LOST_SCRIPTS = [
  ...LOST_COMMANDS,
  'test:browser',
  'test:fairness',
  'test:install',
  'typecheck:bench',
];

const INSTRUCTORS_DOCS = [
  'architecture',
  'common-mistakes',
  'course-sites',
  'fairness',
  'grading',
  'live-class',
  'marking-in-a-browser',
  'marks',
  'performance',
  'teaching',
  'writing-a-step',
  'writing-a-warm-up',
];

/** Of these folders only what the catalogue names goes out, so a stray answer in one stays home. */
const BY_NAME_ONLY = /^(\.ci|bench|exercises|solutions|src\/(classroom|teacher)|tests)\//;

function isHandedOut(file: string): boolean {
  if (file === 'tests/support/step-setup.ts') return true;
  if (steps.some(({ files }) => Object.values(files).includes(file))) return true;
  return !(
    BY_NAME_ONLY.test(file) ||
    ['bin/build-class-pages.js', 'docs/room.png', 'docs/teacher.png'].includes(file) ||
    INSTRUCTORS_DOCS.some((name) => file === `docs/${name}.md`) ||
    LOST_COMMANDS.some((name) => file === `src/cli/commands/${name}.ts`)
  );
}

const isLesson = (file: string): boolean => file.endsWith('/lesson.md');

function studentsPackage(): string {
  const manifest = JSON.parse(readText('package.json')) as { scripts: Record<string, string> };
  for (const name of LOST_SCRIPTS) delete manifest.scripts[name];
  manifest.scripts.lint += ' exercises';
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Only the student's files are checked: unzipping over an older handout leaves its source behind. */
function studentsTypeCheck(): string {
  return readText('tsconfig.json').replace(
    /"include": \[.*\]/,
    '"include": ["exercises", "features"]',
  );
}

export interface Handout {
  files: Files;
  /** Files that quote a step's solution where it could not be cut out, such as in a sentence. */
  leaks: { file: string; stepId: string }[];
}

export function aboutLeaks(leaks: Handout['leaks']): string {
  const lines = leaks.map(({ file, stepId }) => `  ${file} quotes the solution of ${stepId}`);
  return `\nLook at these before you share it:\n${lines.join('\n')}`;
}

/** The students' copy for a graded course, in memory. */
export async function makeHandout(settings: Settings): Promise<Handout> {
  const { hints } = settings;
  const own = projectFiles(ROOT);
  const leftOut = own.filter((file) => !isHandedOut(file));
  const files: Files = new Map(
    own.filter(isHandedOut).map((file) => [file, readFileSync(inProject(file))]),
  );
  const secrets = steps.map(({ id, files }) => ({
    id,
    pieces: telltales(readText(files.solution)),
  }));
  const allPieces = secrets.flatMap(({ pieces }) => pieces);

  for (const file of [...files.keys()].filter((it) => it.endsWith('.md'))) {
    const page = isLesson(file)
      ? handoutLesson(readText(file), hints, allPieces)
      : withoutQuotedCode(readText(file), allPieces);
    files.set(file, withoutLinksTo(page, file, leftOut));
  }
  for (const step of steps) {
    files.delete(step.files.exercise);
    files.set(`exercises/${step.track.name}/README.md`, EXERCISES_README);
    files.set(starterFile(step), starterOf(disk, step));
    files.set(step.files.solution, await minifiedSolution(step));
  }
  const sealed = new Map(sealedFiles(disk, settings));
  for (const [file, text] of sealed) files.set(file, text);
  files.set('README.md', handoutReadme(hints));
  files.set(EDITION, editionText(currentEdition(disk)));
  files.set('package.json', studentsPackage());
  files.set('tsconfig.json', studentsTypeCheck());
  files.set('.prettierignore', `${String(files.get('.prettierignore') ?? '')}\nsolutions/\n*.md\n`);

  const leaks = [...files]
    .filter(([file]) => !file.startsWith('solutions/'))
    // Each kind of work seals only what this course lets its students have.
    .filter(([file]) => !sealed.has(file))
    .flatMap(([file, content]) => {
      // A hint that the teacher chose to keep is not a leak.
      const text = isLesson(file)
        ? withFirstHints(String(content), ANSWER_HINT - 1)
        : String(content);
      if (!quotesAny(text, allPieces)) return [];
      const quoted = secrets.filter(({ pieces }) => quotesAny(text, pieces));
      return quoted.map(({ id }) => ({ file, stepId: id }));
    });
  return { files, leaks };
}

/** Builds in a scratch copy of the handout alone, so the result can hold nothing that the handout lacks. */
export async function buildFrom<Built>(
  files: Files,
  build: (root: string) => Promise<Built>,
): Promise<Built> {
  // Inside the project, where its packages are found.
  await mkdir(inProject('.cache'), { recursive: true });
  const scratch = await mkdtemp(inProject('.cache', 'handout-'));
  try {
    await writeNewFiles(scratch, files);
    return await build(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
