// who-is-who.csv: a row for each hand-in that the grader was not sure of, and the teacher's answer.
import { InputError } from '../../base/input-error.ts';
import { WHO_IS_WHO } from '../file-names.ts';
import {
  placeOf,
  readSheet,
  refuseExtraCells,
  refuseSwallowedRows,
  tidied,
  type Sheet,
  type SheetText,
} from '../sheets/sheet.ts';
import { csvOf, unescaped } from '../sheets/write-csv.ts';

const VERSION = 1;
const TITLE = ['Who is who', `version ${VERSION}`];
const COLUMNS = ['hand-in', 'student', 'likeliest', 'why', 'signed'];

export const [YES, NOBODY] = ['yes', 'nobody'];
/** Between the members of a group. */
export const AND = ' + ';
export const HOW_TO_ANSWER =
  `In the student column of ${WHO_IS_WHO}, put ${YES} for the likeliest, or the right name, or ${NOBODY}. ` +
  `Join a group's names with${AND.trimEnd()}. Then grade again.`;

export interface Answer {
  handin: string;
  /** Empty until the teacher has answered. */
  student: string;
  likeliest: string;
  why: string;
  /** What the hand-in said of itself. Another file that comes under the same name is asked about anew. */
  signed: string;
}

export interface Answers {
  sheet?: Sheet;
  rows: (Answer & { number: number })[];
}

export function readAnswers(file: SheetText | undefined): Answers {
  if (!file?.text.trim()) return { rows: [] };
  const sheet = readSheet(file, (cells) =>
    COLUMNS.slice(0, 2).every((it) => placeOf(cells, it) >= 0),
  );
  const version = /\bversion (\d+)/.exec(
    tidied(sheet ? sheet.above.join() : file.text.split('\n')[0]),
  )?.[1];
  if (Number(version) > VERSION)
    throw new InputError(
      `${file.name} is of version ${version}, which needs a newer Snake Workshop.`,
    );
  if (!sheet) throw new InputError(`${file.name} should have the header ${COLUMNS.join()}.`);
  refuseSwallowedRows(sheet, (cells) => cells.length > 1);
  refuseExtraCells(sheet, `Put "quotes" round a name that holds "${sheet.delimiter}".`);
  const rows = sheet.rows.map(({ number, cells }) => {
    const [handin, student, likeliest, why, signed] = COLUMNS.map((it) =>
      unescaped(cells[placeOf(sheet.header, it)]),
    );
    return { number, handin, student, likeliest, why, signed };
  });
  return { sheet, rows };
}

/** The file with these rows added. Every cell that the teacher wrote is kept. */
export function withAnswers({ sheet }: Answers, added: Answer[]): string {
  const { above = [TITLE], header: own = [], rows = [], delimiter } = sheet ?? {};
  const header = [...own, ...COLUMNS.filter((it) => placeOf(own, it) < 0)];
  const lines = added.map(({ handin, student, likeliest, why, signed }) => {
    const cells = [handin, student, likeliest, why, signed];
    return header.map((title) => cells[COLUMNS.indexOf(tidied(title))] ?? '');
  });
  return csvOf([...above, header, ...rows.map(({ cells }) => cells), ...lines], delimiter);
}
