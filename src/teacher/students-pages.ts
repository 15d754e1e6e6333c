// The pages that students get, made from the handout that the teacher's page carries.
import { block } from '../browser/blocks.ts';
import { withFirstHints } from '../course/lesson.ts';
import { pageFrom, type WorkshopParts } from '../workspace/built-page.ts';
import { readSettings } from '../workspace/files.ts';
import { sealedFiles } from '../workspace/kinds.ts';
import type { Course } from '../workspace/protocol.ts';
import { copy } from './copy.ts';
import { storeOf } from './store-of.ts';

let parts: WorkshopParts | undefined;

/** The built handout. It is large, so it is read only when it is first needed. */
export const handout = (): WorkshopParts => (parts ??= block<WorkshopParts>('handout'));

/** The workshop.html that `npm run handout` makes with this workshop.json. */
export function workshopPage(workshopJson: string): string {
  const files: Course['files'] = { ...copy.handoutFiles, 'workshop.json': workshopJson };
  const withEveryHint = storeOf({ ...files });
  const settings = readSettings(withEveryHint);
  for (const [file, text] of sealedFiles(withEveryHint, settings)) files[file] = text;
  for (const file of Object.keys(files).filter((it) => it.endsWith('/lesson.md')))
    files[file] = withFirstHints(files[file], settings.hints);
  const course: Course = { name: settings.course ?? 'course', files };
  return pageFrom(handout().shell, { course, ...handout().blocks });
}
