// The three pages: the finished game, a student's own game, and the whole workshop.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { Verdict } from '../checker/verdict.ts';
import type { Catalogue } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import { defaultTrack } from '../course/tracks.ts';
import { readText, ROOT } from '../node/project.ts';
import {
  ownGamePage,
  pageFrom,
  type BuiltGame,
  type Shell,
  type WorkshopParts,
} from '../workspace/built-page.ts';
import { bundle, type Bundle } from './bundle.ts';
import { courseOnItsOwn } from './course-files.ts';
import { noticesFor } from './licences.ts';
import { withTypeScript } from './typescript.ts';

const pageBundle = (name: string, root = ROOT): Promise<Bundle> =>
  bundle(`src/page/${name}.ts`, root);

export const workerBundle = (name: string, root = ROOT): Promise<Bundle> =>
  bundle(`src/browser/${name}-worker.ts`, root);

/** The page's notices also cover the `others`, which it will carry in its blocks. */
export function shellOf(page: Bundle, ...others: Bundle[]): Shell {
  const notices = noticesFor([page, ...others].flatMap(({ licences }) => licences));
  return { html: readText('index.html'), script: page.script, style: page.style, notices };
}

/** A Worker's script at about a third of its size. It unpacks itself when the Worker starts. */
export async function packed(worker: Bundle, unpacker: Bundle): Promise<Bundle> {
  const bytes = await promisify(deflateRaw)(worker.script, { level: 9, memLevel: 9 });
  return {
    ...worker,
    script: `((packed) => {${unpacker.script}})('${bytes.toString('base64')}')`,
    licences: [...worker.licences, ...unpacker.licences],
  };
}

export async function finishedGame(settings: Settings): Promise<string> {
  const site: BuiltGame = {
    settings,
    home: `preset=${defaultTrack.finishedPreset}`,
    exercises: {},
  };
  return pageFrom(shellOf(await pageBundle('built-game')), { site });
}

export async function ownGame(
  settings: Settings,
  catalogue: Catalogue,
  verdicts: Verdict[],
): Promise<string> {
  const play = await packed(await workerBundle('play'), await workerBundle('unpack'));
  const shell = shellOf(await pageBundle('built-game'), play);
  return ownGamePage(shell, play.script, settings, catalogue, verdicts);
}

/** All of the workshop's page but its course, from the project that is in `root`. */
export async function workshopParts(root = ROOT): Promise<WorkshopParts & { bundles: Bundle[] }> {
  const unpacker = await workerBundle('unpack', root);
  const [page, game, checker, play, types] = await Promise.all([
    pageBundle('workshop', root),
    pageBundle('built-game', root),
    workerBundle('checker', root).then((it) => packed(it, unpacker)),
    workerBundle('play', root).then((it) => packed(it, unpacker)),
    workerBundle('types', root).then((it) => packed(withTypeScript(it), unpacker)),
  ]);
  return {
    bundles: [page, game, checker, play, types],
    shell: shellOf(page, game, checker, play, types),
    blocks: {
      game: shellOf(game, play),
      checker: checker.script,
      play: play.script,
      types: types.script,
    },
  };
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
