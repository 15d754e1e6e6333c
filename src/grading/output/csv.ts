import { stringify } from 'csv-stringify/sync';
import { idsOf } from '../copies/copies-section.tsx';
import type { ClassResult, Row } from '../grade-class.ts';
import type { Rubric } from '../marking/rubric.ts';

/** The byte order mark tells Excel that it is UTF-8. */
function csv(lines: (string | number)[][]): string {
  return stringify(lines, {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets also split a line at these.
    quoted_match: /[;\t\r\n]/,
  });
}

export function gradesCsv(rows: Row[], { steps }: Rubric): string {
  const header = ['student', ...steps.map((step) => step.id), 'total'];
  return csv([
    header,
    ...rows.map(({ student, cells, total }) => [
      student.name,
      ...cells.map((cell) => cell.points),
      total,
    ]),
  ]);
}

export function similarCsv({ rows, copies }: ClassResult): string {
  const nameAt = (place?: number): string =>
    place === undefined ? 'solutions' : rows[place].student.name;
  return csv([
    ['student', 'other', 'steps'],
    ...copies.map((it) => [nameAt(it.student), nameAt(it.other), idsOf(it)]),
  ]);
}
