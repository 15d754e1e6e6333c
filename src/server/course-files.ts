// The files are found by looking, not from the catalogue, so that a running server sees new steps.
import { decodeText } from '../base/text.ts';
import { steps } from '../course/catalogue.ts';
import { withoutCommand } from '../course/starter.ts';
import { tracks } from '../course/tracks.ts';
import { currentEdition } from '../node/current-edition.ts';
import { disk } from '../node/disk.ts';
import { sealedBugs } from '../workspace/bugs.ts';
import { EDITION, editionText } from '../workspace/edition.ts';
import { TEMPLATES } from '../workspace/extra-starters.ts';
import { isHandout, readSettings, starterOf } from '../workspace/files.ts';
import { FAILURE_LESSON } from '../workspace/hints.ts';
import type { Course } from '../workspace/protocol.ts';
import type { Store } from '../workspace/store.ts';

function expand(store: Store, folder: string, [part, ...rest]: string[]): string[] {
  const [before, after] = part.split('*');
  const isMatch = (name: string): boolean =>
    after === undefined
      ? name === part
      : name[0] !== '.' && name.startsWith(before) && name.endsWith(after);
  const found = store
    .list(folder)
    .filter(isMatch)
    .map((name) => (folder ? `${folder}/${name}` : name));
  return rest.length === 0 ? found : found.flatMap((inner) => expand(store, inner, rest));
}

/** Each part of the pattern may hold one `*`. */
export function filesMatching(pattern: string): string[] {
  return expand(disk, '', pattern.split('/'));
}

/** What the page reads and never writes. A handout has its starters in place of solutions. */
export function courseFiles(
  store: Store,
  editBug?: (text: string) => string,
): Record<string, string> {
  const patterns = [
    'features/*/*/lesson.md',
    ...TEMPLATES,
    FAILURE_LESSON,
    EDITION,
    isHandout(store) ? 'starters/*/*.txt' : 'solutions/*/*.ts',
    ...tracks.flatMap(({ reference, testReference = [] }) => [...reference, ...testReference]),
  ];
  const files = patterns.flatMap((pattern) => expand(store, '', pattern.split('/')));
  return Object.fromEntries([
    ...files.map((file) => [file, decodeText(store.read(file) as Uint8Array)] as const),
    ...sealedBugs(store, editBug),
  ]);
}

/** The course of a page with no server: it begins with fresh starters, whatever exercises/ holds. */
export function courseOnItsOwn(store: Store, unnamed: string): Course {
  const files = courseFiles(store, withoutCommand);
  for (const step of steps) files[step.files.exercise] = starterOf(store, step);
  for (const file of Object.keys(files)) files[file] = withoutCommand(files[file]);
  files[EDITION] = editionText(currentEdition(store));
  const settings = store.read('workshop.json');
  if (settings) files['workshop.json'] = decodeText(settings);
  return { name: readSettings(store).course ?? unnamed, files };
}
