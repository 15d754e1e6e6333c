import { decodeText } from '../../base/text.ts';
import type { Store } from '../../workspace/store.ts';
import { idsOf } from '../copies/copies-section.tsx';
import { GRADES } from '../file-names.ts';
import { findGraded } from '../marking/rubric.ts';
import type { ClassResult } from '../result.ts';
import { csvOf } from '../sheets/write-csv.ts';
import { listedName } from '../who/as-listed.ts';

export function gradesCsv({ rows, rubric, matching }: ClassResult): string {
  const header = ['student', ...rubric.steps.map((step) => step.id), 'total'];
  // With a gradebook, it is upload.csv that has the names.
  const listed = matching?.list.book ? undefined : matching;
  if (listed) header.push('name in class list');
  return csvOf([
    header,
    ...rows.map(({ student, cells, total }) => [
      student.name,
      ...cells.map((cell) => cell.points),
      total,
      ...(listed ? [listedName(student, listed)] : []),
    ]),
  ]);
}

export function similarCsv({ rows, copies }: ClassResult): string {
  const nameAt = (place?: number): string =>
    place === undefined ? 'solutions' : rows[place].student.name;
  return csvOf([
    ['student', 'other', 'steps'],
    ...copies.map((it) => [nameAt(it.student), nameAt(it.other), idsOf(it)]),
  ]);
}

/** The ids of the steps in the grades.csv that a folder has. */
export function stepsInGrades(out: Pick<Store, 'read'>): string[] {
  let bytes: Uint8Array | undefined;
  try {
    bytes = out.read(GRADES);
  } catch {
    // What keeps it from being read is said when it is written.
  }
  const [header] = decodeText(bytes ?? new Uint8Array()).split('\n', 1);
  // Excel may have saved it with another separator.
  const titles: string[] = header.toLowerCase().match(/\w+/g) ?? [];
  return titles.includes('total') ? titles.filter((it) => findGraded(it)?.id === it) : [];
}
