// Who is in the class: from a site's gradebook, or from any list of names.
import { InputError } from '../../base/input-error.ts';
import {
  badRow,
  isFilled,
  readSheet,
  rowsOf,
  tidied,
  type Sheet,
  type SheetRow,
  type SheetText,
} from '../sheets/sheet.ts';
import { readGradebook } from '../sites/gradebook.ts';
import type { Gradebook, Person } from '../sites/site.ts';
import { wordsOf } from './names.ts';

export interface ClassList {
  /** Of its file. */
  name: string;
  people: Person[];
  /** Set if a course site exported the list, which then takes marks too. */
  book?: Gradebook;
}

const WHOLE_NAME =
  /^(((full|display|student|pupil|learner)s?)?names?|(student|pupil|learner)s?|nom|nombre|nome|naam)$/;
const FIRST_NAME = /^((student)?(first|given|fore)(names?)?|vorname|prenom|voornaam)$/;
const LAST_NAME = /^((student)?(last|family|sur)(names?)?|nachname|apellidos?|cognome|achternaam)$/;
const LOGIN =
  /^((student)?email(address)?|username|login|(student|user|sisuser|sislogin)?(id|number|idnumber))$/;
const EMAIL = /<?([^\s<>]+@[^\s<>]+)>?/g;
/** The number or the bullet before a name in a pasted list. */
const BULLET = /^\s*(\d+[.)]|[-*•])\s+/;
/** Rows that are about an assignment, as under the header of Google Classroom's export. */
const NOT_A_PERSON = /^(date|points|class average|total)$/;

const placesLike = (header: string[], ...titles: RegExp[]): number[] =>
  titles.flatMap((title) =>
    header.flatMap((it, at) => (title.test(wordsOf(it).join('')) ? at : [])),
  );

/** The columns that make up a name. Beside a column of first names, `Name` holds the last. */
function namePlaces(header: string[]): number[] {
  const [[whole], [first], [last]] = [WHOLE_NAME, FIRST_NAME, LAST_NAME].map((it) =>
    placesLike(header, it),
  );
  if (first !== undefined && last !== undefined) return [first, last];
  return [first, whole, last].filter((it) => it !== undefined);
}

/** `Given` and `Last` are surnames too, so one of those alone makes no header. */
function isHeader(cells: string[]): boolean {
  const parts = placesLike(cells, FIRST_NAME, LAST_NAME);
  const isPlain = parts.length > 1 || parts.some((at) => /name/i.test(cells[at]));
  return isPlain || placesLike(cells, WHOLE_NAME, LOGIN).length > 0;
}

function personOf(row: SheetRow, nameCells: string[], logins: string[]): Person {
  const written = nameCells.join(' ').replace(BULLET, '');
  const emails = [...written.matchAll(EMAIL)].map(([, email]) => email);
  const name = written.replaceAll(EMAIL, '').replaceAll(/\s+/g, ' ').trim();
  return { ...row, name, logins: [...logins, ...emails].map((it) => it.trim()).filter(Boolean) };
}

function peopleUnder({ header, rows, delimiter }: Sheet): Person[] {
  const [names, logins] = [namePlaces(header), placesLike(header, LOGIN)];
  return rows.map((row) => {
    const cellsAt = (places: number[]): string[] => places.map((at) => row.cells[at] ?? '');
    // In a list of one column, the comma of `Lovelace, Ada` needs no quotes.
    const nameCells = header.length === 1 ? [row.cells.join(delimiter)] : cellsAt(names);
    return personOf(row, nameCells, cellsAt(logins));
  });
}

/** With no header, a line is a person. Its first two cells of words are their name, and the rest logins. */
function peopleWithoutHeader(file: SheetText): Person[] {
  const rows = rowsOf(file, [',', ';', '\t', '|']).filter(({ cells }) => isFilled(cells));
  const isLogin = (cell: string): boolean => !/\s/.test(cell.trim()) && /[\d@]/.test(cell);
  const hasColumns = /[;\t|]/.test(file.text);
  // Names may be pasted on one line too.
  if (rows.length === 1 && rows[0].cells.length > 2 && !rows[0].cells.some(isLogin))
    return rows[0].cells.map((cell) => personOf(rows[0], [cell], []));
  return rows.map((row) => {
    const nameCells = row.cells.filter((it) => tidied(it) && !isLogin(it)).slice(0, 2);
    const name = nameCells.map((it) => it.trim()).join(hasColumns ? ' ' : ', ');
    return personOf(row, [name], row.cells.filter(isLogin));
  });
}

export function readClassList(file: SheetText): ClassList {
  const { name } = file;
  const book = readGradebook(file);
  const sheet = book ? undefined : readSheet(file, isHeader);
  const people = (book?.people ?? (sheet ? peopleUnder(sheet) : peopleWithoutHeader(file)))
    .map((it) => ({ ...it, name: it.name || (it.logins[0] ?? it.id ?? '') }))
    .filter((it) => wordsOf(it.name).length > 0 && !NOT_A_PERSON.test(tidied(it.name)));
  const broken = book ? undefined : people.find(({ cells }) => cells.some((it) => /\n./.test(it)));
  if (broken)
    throw badRow(
      file,
      broken.number,
      'A cell has several lines. Is a quote (") opened and not closed?',
    );
  if (people.length === 0) throw new InputError(`${name} has no names in it.`);
  return { name, people, book };
}
