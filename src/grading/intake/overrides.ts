// overrides.csv: the marks and comments that an instructor gives by hand. It is only ever read.
import { existsSync, statSync } from 'node:fs';
import { InputError, quote } from '../../base/input-error.ts';
import { EXTRAS, findGraded, type Rubric } from '../marking/rubric.ts';
import { keyOf, senderOf } from '../sites/downloads.ts';
import { badRow, numberIn, readSheet, tidied } from '../sites/sheet.ts';
import { idKey } from '../sites/upload.ts';
import type { Student } from './roster.ts';

export const COLUMNS = ['student', 'step', 'mark', 'comment'];
/** In place of a step, for the hand-in as a whole. */
export const TOTAL = 'total';

export interface Override {
  mark?: number;
  comment?: string;
}

/** By step id, or `TOTAL`. */
export type ByHand = Record<string, Override | undefined>;

export interface Overrides {
  of: Map<Student, ByHand>;
  /** The lines that could not be used, or look mistaken. */
  notes: string[];
}

/** A row's name changes when a student sends another file, so the site's id in it counts too. */
function studentsCalled(cell: string, roster: Student[]): Student[] {
  // grades.csv puts a ' before what a spreadsheet would run.
  const typed = cell.trim().replace(/^'(?=[=+@-])/, '');
  const sender = senderOf(typed) ?? senderOf(`${typed}_file`);
  const tests: ((student: Student) => boolean | undefined)[] = [
    ({ name }) => name === typed,
    ({ name, label, sender: { label: given = label } = {} }) =>
      [name, given].some((it) => idKey(it) === idKey(typed)),
    (it) =>
      it.sender &&
      (idKey(it.sender.id) === idKey(typed) || (sender && keyOf(sender) === keyOf(it.sender))),
  ];
  return tests.map((test) => roster.filter(test)).find((it) => it.length > 0) ?? [];
}

export function readOverrides(file: string, roster: Student[], rubric: Rubric): Overrides {
  const overrides: Overrides = { of: new Map(), notes: [] };
  if (!existsSync(file) || statSync(file).size === 0) return overrides;
  const has = (cells: string[], name: string): boolean => cells.map(tidied).includes(name);
  const sheet = readSheet(
    file,
    (cells) => has(cells, 'student') && (has(cells, 'mark') || has(cells, 'comment')),
  );
  if (!sheet) throw new InputError(`${file}, row 1: It should be the header ${COLUMNS.join()}.`);
  const places = COLUMNS.map((name) => sheet.header.map(tidied).indexOf(name));
  const unknown = sheet.header.find((it) => it.trim() && !COLUMNS.includes(tidied(it)));
  const lacking = COLUMNS.find((_, at) => places[at] < 0);
  if (unknown && lacking)
    throw badRow(
      sheet,
      1,
      `It has a column ${quote(unknown)}, and none called ${lacking}. The columns are ${COLUMNS.join(', ')}.`,
    );

  for (const { number, cells } of sheet.rows) {
    const [who, what, given, comment] = places.map((at) => cells[at]?.trim() ?? '');
    const note = (words: string): void =>
      void overrides.notes.push(`${sheet.name}, row ${number}: ${words}`);
    const mark = numberIn(given);
    if (cells.slice(sheet.header.length).some((it) => it.trim()))
      throw badRow(
        sheet,
        number,
        `It has more cells than the header. Put "quotes" round a comment or a mark that holds ${quote(sheet.delimiter)}.`,
      );
    if (given && (mark === undefined || /,\d{3}$/.test(given)))
      throw badRow(
        sheet,
        number,
        `The mark ${quote(given)} should be a number from 0, such as 2.5, or be empty.`,
      );

    const [student, twin] = studentsCalled(who, roster);
    const part = what === '' || tidied(what) === TOTAL ? TOTAL : findGraded(what)?.id;
    const worth = part === TOTAL ? rubric.total : rubric.points[part ?? ''];
    if (!student) note(`No student here is called ${quote(who)}, so it was not used.`);
    else if (twin)
      note(`${quote(who)} could be ${student.name} or ${twin.name}, so it was not used.`);
    else if (!part)
      note(
        `There is no step ${quote(what)}, so it was not used. A student's own feature is marked as own.`,
      );
    else if (part !== TOTAL && ![...rubric.steps, ...EXTRAS].some(({ id }) => id === part))
      note(`${part} is not graded in this run, so it was not used.`);
    else if (what === '' && mark !== undefined)
      note(`Its mark has no step, so it was not used. Name a step, or ${TOTAL}.`);
    else {
      const byHand = overrides.of.get(student) ?? {};
      const before = byHand[part];
      if (mark !== undefined && (before?.mark ?? mark) !== mark)
        throw badRow(
          sheet,
          number,
          `An earlier row gives ${student.name} ${before?.mark} for ${part}. Keep only one mark.`,
        );
      if (mark !== undefined && mark > worth)
        note(`${mark} is more than the ${worth} that ${part} is worth. It was used.`);
      const comments = new Set([before?.comment, comment].filter(Boolean));
      overrides.of.set(student, {
        ...byHand,
        [part]: { mark: mark ?? before?.mark, comment: [...comments].join('\n') || undefined },
      });
    }
  }
  return overrides;
}
