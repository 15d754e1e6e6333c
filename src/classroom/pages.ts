// The two pages of a class, gzipped. They are kept between runs, so that a server which was stopped in
// the middle of a lesson is back at once.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { projectFiles } from '../../bin/project-files.js';
import { InputError } from '../base/input-error.ts';
import { disk } from '../node/disk.ts';
import { inProject, ROOT } from '../node/project.ts';

export const PAGES_FOLDER = '.cache/class-pages';

export interface Pages {
  /** A digest of all that the pages are made from. */
  build: string;
  student: Buffer;
  teacher: Buffer;
}

export const pageFile = (build: string, name: 'student' | 'teacher'): string =>
  `${PAGES_FOLDER}/${build}-${name}.html.gz`;

function digestOfProject(): string {
  const hash = createHash('sha256');
  for (const file of projectFiles(ROOT).filter((it) => !it.startsWith('exercises/')))
    hash.update(`${file}\0`).update(readFileSync(inProject(file)));
  return hash.digest('hex').slice(0, 20);
}

export async function currentPages(onBuilding: () => void): Promise<Pages> {
  const build = digestOfProject();
  const files = [pageFile(build, 'student'), pageFile(build, 'teacher')];
  if (files.some((it) => disk.sizeOf(it) === undefined)) {
    onBuilding();
    // The bundler keeps hundreds of megabytes for as long as its process lives.
    const builder = spawn(process.execPath, [inProject('bin/build-class-pages.js'), build], {
      stdio: 'inherit',
    });
    const [code] = (await once(builder, 'exit')) as [number | null];
    if (code !== 0) throw new InputError("The class's pages could not be made.");
  }
  const [student, teacher] = files.map((it) => readFileSync(inProject(it)));
  return { build, student, teacher };
}
