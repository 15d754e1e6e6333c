// Builds the two pages of a class. Anyone on the network can fetch either, so both are made from a handout.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { projectFiles } from '../../bin/project-files.js';
import { aboutLeaks, buildFrom, makeHandout } from '../authoring/handout.ts';
import { disk } from '../node/disk.ts';
import { inProject, ROOT } from '../node/project.ts';
import { bundle } from '../server/bundle.ts';
import { courseOnItsOwn } from '../server/course-files.ts';
import { shellOf, workshopParts } from '../server/pages.ts';
import { pageFrom } from '../workspace/built-page.ts';
import { readSettings } from '../workspace/files.ts';
import type { Course } from '../workspace/protocol.ts';
import { pageFile, PAGES_FOLDER } from './pages.ts';

export async function buildPages(build: string): Promise<void> {
  const { files, leaks } = await makeHandout(readSettings(disk));
  for (const file of projectFiles(ROOT).filter((it) => it.startsWith('src/teacher/')))
    files.set(file, readFileSync(inProject(file)));
  const { student, teacher } = await buildFrom(files, async (root) => {
    const [{ shell, blocks, bundles }, room] = await Promise.all([
      workshopParts(root),
      bundle('src/teacher/room/main.ts', root),
    ]);
    const course: Course = { ...courseOnItsOwn(root, 'class'), served: { build } };
    return {
      student: pageFrom(shell, { course, ...blocks }),
      teacher: pageFrom(shellOf(room, ...bundles), { course, checker: blocks.checker }),
    };
  });
  for (const old of disk.list(PAGES_FOLDER))
    if (!old.startsWith(build)) disk.remove(`${PAGES_FOLDER}/${old}`);
  disk.write(pageFile(build, 'student'), gzipSync(student));
  disk.write(pageFile(build, 'teacher'), gzipSync(teacher));
  if (leaks.length > 0) console.error(aboutLeaks(leaks));
}
