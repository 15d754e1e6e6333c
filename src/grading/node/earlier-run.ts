// A run replaces the one before it in the same folder. Whatever it has no place for is kept aside.
import fs from 'node:fs';
import path from 'node:path';
import { plural } from '../../base/text.ts';
import { diskAt } from '../../node/disk.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { FEEDBACK, FEEDBACK_ZIP, GRADES, REPORT, SIMILAR, TO_COPY, UPLOAD } from '../file-names.ts';
import { GENERATOR } from '../output/page.tsx';
import { studentsCalled, type Student } from '../intake/student.ts';
import type { Rubric } from '../marking/rubric.ts';
import { stepsInGrades } from '../output/csv.ts';

const EARLIER = 'earlier';
const MOST_NAMED = 8;

function ownPages(out: string): string[] {
  const folder = path.join(out, FEEDBACK);
  const isOwn = (file: string): boolean =>
    fs.lstatSync(file).isFile() && fs.readFileSync(file, 'utf8').includes(GENERATOR);
  return fs.existsSync(folder)
    ? fs
        .readdirSync(folder)
        .filter((name) => name.endsWith('.html') && isOwn(path.join(folder, name)))
    : [];
}

/** If students or steps of the last run are not in this one, copies that run to a new folder, and says so. */
export function keepEarlierRun(
  out: string,
  roster: Student[],
  { steps }: Rubric,
): string | undefined {
  const pages = ownPages(out);
  const stale = pages.filter((name) => !roster.some(({ page }) => page === name));
  // A page's name may change when its student sends another file.
  const gone = stale.filter(
    (name) => studentsCalled(name.replace(/\.html$/, ''), roster).length !== 1,
  );
  const removeStale = (): void =>
    stale.forEach((name) => fs.unlinkSync(path.join(out, FEEDBACK, name)));
  const dropped = stepsInGrades(diskAt(out)).filter((id) => !steps.some((step) => step.id === id));
  if (gone.length === 0 && dropped.length === 0) {
    removeStale();
    return undefined;
  }

  let number = 1;
  while (fs.existsSync(path.join(out, EARLIER, String(number)))) number += 1;
  const kept = path.join(out, EARLIER, String(number));
  for (const file of [
    GRADES,
    REPORT,
    SIMILAR,
    UPLOAD,
    TO_COPY,
    FEEDBACK_ZIP,
    ...pages.map((it) => `${FEEDBACK}/${it}`),
  ]) {
    const from = path.join(out, file);
    if (fs.statSync(from, { throwIfNoEntry: false })?.isFile())
      writeWhole(path.join(kept, file), fs.readFileSync(from));
  }
  removeStale();

  const names = gone
    .slice(0, MOST_NAMED)
    .map((it) => it.replace(/\.html$/, ''))
    .join(', ');
  const lacks = [
    gone.length > 0 &&
      `${plural(gone.length, 'student')} (${names}${gone.length > MOST_NAMED ? ', …' : ''})`,
    dropped.length > 0 && `the steps ${dropped.join(', ')}`,
  ];
  return (
    `This run lacks ${lacks.filter(Boolean).join(' and ')} of the one before, which is kept whole in ${kept}. ` +
    'For one sheet of everyone, grade the late hand-ins together with the rest.'
  );
}
