// overrides.csv: the marks and comments that a teacher gives by hand. It is only ever read.
import { InputError, quote } from '../../base/input-error.ts';
import { studentsCalled, type Student } from '../intake/student.ts';
import { findGraded } from '../marking/rubric.ts';
import { numberIn } from '../sheets/numbers.ts';
import {
  badRow,
  isFilled,
  placeOf,
  readSheet,
  refuseSwallowedRows,
  tidied,
  type Sheet,
  type SheetRow,
  type SheetText,
} from '../sheets/sheet.ts';
import { unescaped } from '../sheets/write-csv.ts';
import type { Person } from '../sites/site.ts';
import { peopleNamed } from '../who/claims.ts';
import type { Matching } from '../who/match.ts';
import { idKey } from '../who/names.ts';

export const COLUMNS = ['student', 'step', 'mark', 'comment'];
/** In place of a step, for the hand-in as a whole. */
export const TOTAL = 'total';

export interface Override {
  /** Its row in the file. */
  number: number;
  mark?: number;
  comment?: string;
}

/** By the id of a step, a hunt or `own`, or by `TOTAL`. */
export type ByHand = Map<string, Override>;

export interface Overrides {
  /** With what is given for steps that are not in this run. */
  of: Map<Student, ByHand>;
  /** The rows that could not be used, or look mistaken. */
  notes: string[];
}

export interface Marked {
  students: Student[];
  matching?: Matching;
  /** The points of each part that counts in this run, and of `TOTAL`. A bonus has 0. */
  worth: Map<string, number>;
}

const partOf = (cell: string): string | undefined =>
  cell === '' || tidied(cell) === TOTAL ? TOTAL : findGraded(cell)?.id;

function sheetOf(file: SheetText): Sheet {
  const has = (cells: string[], title: string): boolean => placeOf(cells, title) >= 0;
  const sheet = readSheet(
    file,
    (cells) => has(cells, 'student') && (has(cells, 'mark') || has(cells, 'comment')),
  );
  if (!sheet)
    throw new InputError(`${file.name}, row 1: It should be the header ${COLUMNS.join()}.`);
  const refuse = (why: string): InputError =>
    badRow(sheet, sheet.above.length + 1, `${why} The columns are ${COLUMNS.join(', ')}.`);
  const titles = sheet.header.map(tidied);
  const unknown = sheet.header.find((it) => tidied(it) && !COLUMNS.includes(tidied(it)));
  const lacking = COLUMNS.find((it) => !titles.includes(it));
  const doubled = COLUMNS.find((it) => titles.indexOf(it) !== titles.lastIndexOf(it));
  if (unknown && lacking)
    throw refuse(`It has a column ${quote(unknown)}, and none called ${lacking}.`);
  if (doubled) throw refuse(`It has two columns called ${doubled}.`);
  return sheet;
}

const cellsIn = ({ header }: Sheet, cells: string[]): string[] =>
  COLUMNS.map((title) => cells[placeOf(header, title)]?.trim() ?? '');

function markIn(sheet: Sheet, { number, cells }: SheetRow): number | undefined {
  const [, , given] = cellsIn(sheet, cells);
  const refuse = (why: string): InputError => badRow(sheet, number, why);
  const titled = sheet.header.findLastIndex((it) => tidied(it)) + 1;
  if (isFilled(cells.slice(titled)))
    throw refuse(
      `It has more cells than the header. Put "quotes" round a comment or a mark that holds ${quote(sheet.delimiter)}.`,
    );
  const mark = numberIn(given);
  if (given && (mark === undefined || /^[1-9]\d*,\d{3}$/.test(given)))
    throw refuse(`The mark ${quote(given)} should be a number from 0, such as 2.5, or be empty.`);
  const next = cells[placeOf(sheet.header, 'mark') + 1]?.trim() ?? '';
  if (
    sheet.delimiter === ',' &&
    /^\d+$/.test(given) &&
    /^\d\d?$/.test(next) &&
    cellsIn(sheet, cells)[3] === next
  )
    throw refuse(
      `Is the mark ${given}.${next}, or ${given} with the comment "${next}"? Write ${given}.${next}, or put words in the comment.`,
    );
  return mark;
}

/** A name from the class list will do too, unless its bearer handed in with others. */
function studentsMeant(cell: string, { students, matching }: Marked): Student[] {
  const peopleOf = (student: Student): Person[] => matching?.people.get(student) ?? [];
  // A group's id may be the same number as a student's.
  const isGroupsId = (student: Student): boolean =>
    idKey(student.sender?.id) === idKey(cell) &&
    peopleOf(student).some(({ id, groups }) => groups?.length && idKey(id) !== idKey(cell));
  const called = studentsCalled(cell, students).filter((it) => !isGroupsId(it));
  if (called.length > 0 || !matching) return called;
  const [named, other] = peopleNamed(cell, matching.list.people);
  return other
    ? []
    : students.filter((it) => peopleOf(it).length === 1 && peopleOf(it)[0] === named);
}

export function readOverrides(file: SheetText | undefined, marked: Marked): Overrides {
  const overrides: Overrides = { of: new Map(), notes: [] };
  if (!file?.text.trim()) return overrides;
  const sheet = sheetOf(file);
  refuseSwallowedRows(sheet, (cells) => {
    const [who, what, given] = cellsIn(sheet, cells);
    const isStudent = studentsMeant(who, marked).length > 0;
    const signs = [
      isStudent,
      what && partOf(what) && (isStudent || /[a-z]/i.test(what)),
      numberIn(given) !== undefined,
      cells.length >= sheet.header.length && !given,
    ];
    return signs.filter(Boolean).length >= 2;
  });

  for (const row of sheet.rows) {
    const [who, what, , written] = cellsIn(sheet, row.cells);
    const comment = unescaped(written);
    const note = (words: string): void =>
      void overrides.notes.push(`${sheet.name}, row ${row.number}: ${words}`);
    const mark = markIn(sheet, row);
    const [student, twin] = studentsMeant(who, marked);
    const part = partOf(what);
    if (!student) note(`No student here is called ${quote(who)}, so it was not used.`);
    else if (twin)
      note(`${quote(who)} could be ${student.name} or ${twin.name}, so it was not used.`);
    else if (!part)
      note(
        `There is no step ${quote(what)}, so it was not used. A student's own feature is marked as own.`,
      );
    else if (what === '' && mark !== undefined)
      note(`Its mark has no step, so it was not used. Name a step, or ${TOTAL}.`);
    else if (mark !== undefined || comment) {
      const byHand: ByHand = overrides.of.get(student) ?? new Map();
      const before = byHand.get(part);
      const worth = marked.worth.get(part);
      if (worth === undefined) note(`${part} is not graded in this run, so it was not used.`);
      else if (mark !== undefined && (before?.mark ?? mark) !== mark)
        throw badRow(
          sheet,
          row.number,
          `An earlier row gives ${student.name} ${before?.mark} for ${part}. Keep only one mark.`,
        );
      else if (worth > 0 && (mark ?? 0) > worth)
        note(`${mark} is more than the ${worth} that ${part} is worth. It was used.`);
      const comments = new Set([before?.comment, comment].filter(Boolean));
      byHand.set(part, {
        number: before?.mark === undefined ? row.number : before.number,
        mark: mark ?? before?.mark,
        comment: [...comments].join('\n') || undefined,
      });
      overrides.of.set(student, byHand);
    }
  }
  return overrides;
}
