// The three pages: the finished game, a student's own game, and the whole workshop.
import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Verdict } from '../checker/verdict.ts';
import type { Settings } from '../course/settings.ts';
import { defaultTrack } from '../course/tracks.ts';
import { readText, ROOT } from '../node/project.ts';
import { ownGamePage, pageFrom, type Shell, type BuiltGame } from '../workspace/built-page.ts';
import { bundle } from './bundle.ts';
import { courseOnItsOwn } from './course-files.ts';
import { withTypeScript } from './typescript.ts';

async function shellOf(entry: string, root = ROOT): Promise<Shell> {
  return { html: readText('index.html'), ...(await bundle(`src/page/${entry}.ts`, root)) };
}

const workerScript = async (name: string, root = ROOT): Promise<string> =>
  (await bundle(`src/browser/${name}-worker.ts`, root)).script;

export async function finishedGame(settings: Settings): Promise<string> {
  const site: BuiltGame = {
    settings,
    home: `preset=${defaultTrack.finishedPreset}`,
    exercises: {},
  };
  return pageFrom(await shellOf('built-game'), { site });
}

export async function ownGame(settings: Settings, verdicts: Verdict[]): Promise<string> {
  return ownGamePage(await shellOf('built-game'), await workerScript('play'), settings, verdicts);
}

/** All of the workshop's page but its course, from the project that is in `root`. */
export async function workshopParts(root = ROOT): Promise<{ shell: Shell; blocks: object }> {
  const [shell, game, checker, play, types] = await Promise.all([
    shellOf('workshop', root),
    shellOf('built-game', root),
    workerScript('checker', root),
    workerScript('play', root),
    workerScript('types', root),
  ]);
  return { shell, blocks: { game, checker, play, types: withTypeScript(types) } };
}

/** The workshop as one file, from the project that is in `root`. */
export async function workshopFile(root = ROOT): Promise<{ page: string; name: string }> {
  const course = courseOnItsOwn(root, folderName());
  const { shell, blocks } = await workshopParts(root);
  return { page: pageFrom(shell, { course, ...blocks }), name: course.name };
}

/** For a course that gives itself no name: this folder's, and a mark of where the folder is. */
export function folderName(): string {
  return `${path.basename(ROOT)}-${createHash('sha256').update(ROOT).digest('hex').slice(0, 6)}`;
}
