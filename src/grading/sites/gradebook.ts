// The sheet that an instructor exported from their course site: whose each row is, and which columns take marks.
import { InputError } from '../../base/input-error.ts';
import type { SiteName } from './downloads.ts';
import { badRow, numberIn, readSheet, tidied, type Sheet, type SheetRow } from './sheet.ts';

export interface Column {
  at: number;
  title: string;
  /** As the export writes it. */
  points?: string;
}

export interface Person extends SheetRow {
  /** What the site's download calls them, if the sheet has that. */
  id?: string;
  /** The best first. */
  names: string[];
  /** What the sheet says of lateness. */
  lateness?: string;
}

export interface Gradebook {
  site: SiteName;
  sheet: Sheet;
  columns: Column[];
  people: Person[];
}

interface Format {
  site: SiteName;
  isHeader(this: void, cells: string[], next: string[]): boolean;
  read(this: void, sheet: Sheet): Pick<Gradebook, 'columns' | 'people'>;
}

const placeOf = (header: string[], name: string): number => header.map(tidied).indexOf(name);

/** Reads the named cells of a row, as many of them as the sheet has. */
const cellsOf = ({ header }: Sheet, { cells }: SheetRow, ...names: string[]): string[] =>
  names.map((name) => cells[placeOf(header, name)]?.trim().replace(/^#/, '')).filter(Boolean);

function columnsLike(header: string[], pattern: RegExp): Column[] {
  return header.flatMap((cell, at) => {
    const { title, points } = pattern.exec(cell.trim())?.groups ?? {};
    return title ? [{ at, title: title.trim(), points }] : [];
  });
}

const canvas: Format = {
  site: 'Canvas',
  isHeader: (cells) =>
    placeOf(cells, 'id') >= 0 && ['student', 'lastname'].some((it) => placeOf(cells, it) >= 0),
  read(sheet) {
    const possible = sheet.rows.find(({ cells }) =>
      cells.some((it) => tidied(it) === 'points possible'),
    );
    const columns = columnsLike(sheet.header, /^(?<title>.+) \(\d+\)$/s)
      .map((it) => ({ ...it, points: possible?.cells[it.at]?.trim() }))
      // A sum for a grading period that is named by its year looks like an assignment.
      .filter(
        ({ title, points }) =>
          points !== '(read only)' &&
          !/\b(Current|Final|Override) (Score|Points|Grade)$/.test(title),
      );
    const people = sheet.rows.flatMap((row) => {
      const [id] = cellsOf(sheet, row, 'id');
      const names = [
        cellsOf(sheet, row, 'student', 'firstname', 'lastname').join(' '),
        ...cellsOf(sheet, row, 'sis login id', 'sis user id'),
      ];
      return id && row !== possible ? [{ ...row, id, names }] : [];
    });
    return { columns, people };
  },
};

const blackboard: Format = {
  site: 'Blackboard',
  isHeader: (cells) => cells.length > 1 && cells.some((it) => /\]\s*\|\s*\d+$/.test(it.trim())),
  read(sheet) {
    // A column that Blackboard works out itself is "up to" its points.
    const columns = columnsLike(
      sheet.header,
      /^(?<title>.+?)\s*\[[^[\]:]+: (?<points>\d[\d.,]*)(?![\d.,]| Text)[^[\]]*\]\s*\|\s*\d+$/s,
    );
    // Where the headers are translated, the order is still last name, first name, username.
    const [last, first, user] = ['last name', 'first name', 'username'].map((it, at) =>
      placeOf(sheet.header, 'username') < 0 ? at : placeOf(sheet.header, it),
    );
    const people = sheet.rows.map((row) => ({
      ...row,
      id: row.cells[user]?.trim(),
      names: [
        `${row.cells[first] ?? ''} ${row.cells[last] ?? ''}`,
        ...cellsOf(sheet, row, 'student id'),
      ],
    }));
    return { columns, people };
  },
};

const brightspace: Format = {
  site: 'Brightspace',
  isHeader: (cells) =>
    ['orgdefinedid', 'username'].some((it) => placeOf(cells, it) >= 0) &&
    cells.some((it) => /Points Grade|End-of-Line/i.test(it)),
  read: (sheet) => ({
    columns: columnsLike(
      sheet.header,
      /^(?<title>.+) Points Grade(?: <(?:.*?MaxPoints:(?<points>[\d.,]+))?.*>)?$/is,
    ),
    people: sheet.rows.map((row) => ({
      ...row,
      names: [
        cellsOf(sheet, row, 'first name', 'last name').join(' '),
        ...cellsOf(sheet, row, 'username', 'orgdefinedid'),
      ],
    })),
  }),
};

/** `Participant 12`, in any language. */
const PARTICIPANT = /^\p{L}[^\d,;\t|]*(\d+)$/u;

/** Its headers are translated, so it is known by its shape too: the mark stands before the maximum. */
const moodle: Format = {
  site: 'Moodle',
  isHeader: (cells, next) =>
    cells.length > 2 &&
    (placeOf(cells, 'identifier') >= 0 ||
      (cells.length > 4 &&
        cells.every((it) => it.trim() && !/\d/.test(it)) &&
        PARTICIPANT.test(next[0]?.trim()))),
  read(sheet) {
    const { header, rows } = sheet;
    const [id, named] = [Math.max(0, placeOf(header, 'identifier')), placeOf(header, 'grade')];
    const most =
      named >= 0
        ? placeOf(header, 'maximum grade')
        : header.findLastIndex((_, at) =>
            rows.every(({ cells }) => numberIn(cells[at]) && cells[at] === rows[0].cells[at]),
          );
    const at = named >= 0 ? named : most - 1;
    const isScale = placeOf(header, 'scale') >= 0;
    const people = rows.map((row) => {
      const [, number] = PARTICIPANT.exec(row.cells[id]?.trim() ?? '') ?? [];
      if (!number)
        throw badRow(
          sheet,
          row.number,
          `"${header[id]}" should be like "Participant 12". Export the worksheet again.`,
        );
      const lateness = cellsOf(sheet, row, 'status')[0]
        ?.split(' - ')
        .find((it) => /\blate$/.test(it.trim()));
      return {
        ...row,
        id: number,
        lateness,
        names: [row.cells[id + 1] ?? '', ...cellsOf(sheet, row, 'email address')],
      };
    });
    return {
      columns:
        at > 0 && !isScale
          ? [{ at, title: header[at].trim(), points: rows[0]?.cells[most]?.trim() }]
          : [],
      people,
    };
  },
};

const FORMATS = [canvas, brightspace, blackboard, moodle];

export function readGradebook(file: string): Gradebook {
  const sheet = readSheet(file, (cells, next) =>
    FORMATS.some(({ isHeader }) => isHeader(cells, next)),
  );
  const format =
    sheet && FORMATS.find(({ isHeader }) => isHeader(sheet.header, sheet.rows[0]?.cells ?? []));
  if (!format) {
    throw new InputError(
      `${file} has no header row that Canvas, Moodle, Blackboard or Brightspace exports. From Moodle, it must be the assignment's grading worksheet. See docs/course-sites.md.`,
    );
  }
  for (const { number, cells } of sheet.rows) {
    if (cells.slice(sheet.header.length).some((it) => it.trim()))
      throw badRow(
        sheet,
        number,
        `It has ${cells.length} cells, but the header has ${sheet.header.length}. Export the gradebook again.`,
      );
  }
  const { columns, people } = format.read(sheet);
  if (columns.length === 0)
    throw new InputError(
      `${sheet.name} has no column for an assignment that is marked in points. Make one in ${format.site}, and export again.`,
    );
  return { site: format.site, sheet, columns, people };
}

/** The columns that a title names: by itself, or as their whole header. */
export function columnsTitled({ columns, sheet }: Gradebook, typed: string): Column[] {
  return columns.filter(({ title, at }) =>
    [title, sheet.header[at]].map(tidied).includes(tidied(typed)),
  );
}
