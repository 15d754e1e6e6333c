// The files are found by looking, not from the catalogue, so that a running server sees new steps.
import { findFiles } from '../../bin/find-files.js';
import { decodeText } from '../base/text.ts';
import { steps } from '../course/catalogue.ts';
import { withoutCommand } from '../course/starter.ts';
import { tracks } from '../course/tracks.ts';
import { currentEdition } from '../node/current-edition.ts';
import { diskAt } from '../node/disk.ts';
import { ROOT } from '../node/project.ts';
import { EDITION, editionText } from '../workspace/edition.ts';
import { readSettings, settingsOrUsual, starterOf } from '../workspace/files.ts';
import { isHandout } from '../workspace/handout-starters.ts';
import { FAILURE_LESSON } from '../workspace/hints.ts';
import { kinds, sealedFiles } from '../workspace/kinds.ts';
import type { Course } from '../workspace/protocol.ts';

export const filesMatching = (pattern: string): string[] => findFiles(ROOT, pattern);

/** What the page reads and never writes. A handout has its starters in place of solutions. */
export function courseFiles(
  root: string,
  editCode?: (text: string) => string,
): Record<string, string> {
  const store = diskAt(root);
  const patterns = [
    'features/*/*/lesson.md',
    ...Object.values(kinds).flatMap(({ reads = [] }) => reads),
    FAILURE_LESSON,
    EDITION,
    isHandout(store) ? 'starters/*/*.txt' : 'solutions/*/*.ts',
    ...tracks.flatMap(({ reference, testReference = [] }) => [...reference, ...testReference]),
  ];
  const files = patterns.flatMap((pattern) => findFiles(root, pattern));
  return Object.fromEntries([
    ...files.map((file) => [file, decodeText(store.read(file) as Uint8Array)] as const),
    ...sealedFiles(store, settingsOrUsual(store), editCode),
  ]);
}

/** The course of a page with no server: it begins with fresh starters, whatever exercises/ holds. */
export function courseOnItsOwn(root: string, unnamed: string): Course {
  const store = diskAt(root);
  const files = courseFiles(root, withoutCommand);
  for (const step of steps) files[step.files.exercise] = starterOf(store, step);
  for (const file of Object.keys(files)) files[file] = withoutCommand(files[file]);
  files[EDITION] = editionText(currentEdition(store));
  const settings = store.read('workshop.json');
  if (settings) files['workshop.json'] = decodeText(settings);
  return { name: readSettings(store).course ?? unnamed, files };
}
