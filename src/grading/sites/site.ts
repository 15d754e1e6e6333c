// What the grader knows of a course site. docs/course-sites.md gives the source of each fact.
import { placeOf, type Sheet, type SheetRow } from '../sheets/sheet.ts';

/** Who sent a file or a folder, by the site's own account. */
export interface Sender {
  site: string;
  /** The part of the name that is the same in all that one student sends. */
  stem: string;
  id: string;
  /** The name of the student, or of their group, that the site put beside the id. */
  name?: string;
  /** What to call the student: as readable as the site makes it. */
  label: string;
  /** True if the id could be read in more than one way, and nothing says which is right. */
  isGuess?: boolean;
  isLate?: boolean;
  /** When it was sent, as the name has it. */
  sentAt?: string;
  /** Higher for a later upload. `NaN` if that cannot be told. */
  order: number;
  /** True of what the site itself adds, and of text typed into a box. */
  isNoWork?: boolean;
  /** What the student called the file. */
  original?: string;
  /** What the site's bulk upload wants for this student's feedback. */
  feedback?: { name: string; form: 'page' | 'zip' | 'text' };
}

/** A file or a folder at the top of a download. */
export interface Named {
  name: string;
  isFolder: boolean;
  sender?: Sender;
}

/** A row of a gradebook, or of any other list of the class. */
export interface Person extends SheetRow {
  name: string;
  /** What the site's download calls them, if the sheet has that. */
  id?: string;
  /** Their username, email address and student number, as many as the sheet has. */
  logins: string[];
  /** What the download calls everyone, when work is marked anonymously. */
  anonymous?: string;
  /** The cells that may name the group with which they hand in. */
  groups?: string[];
  isLate?: boolean;
  /** Their work is in the download, but they have not submitted it. */
  isDraft?: boolean;
  /** The site will not change their mark. */
  isLocked?: boolean;
}

/** A column that takes an assignment's marks. */
export interface Column {
  at: number;
  title: string;
  /** As the export writes it. */
  points?: string;
  /** Why the site would not take points in this column, and what to do. */
  refusal?: string;
}

export interface Listed {
  people: Person[];
  columns: Column[];
}

export interface Gradebook extends Listed {
  site: Site;
  sheet: Sheet;
}

export interface Site {
  name: string;
  /** Reads one name of a download. `undefined` for a name that this site did not make. */
  senderOf(name: string): Sender | undefined;
  /** Corrects this site's senders by what the whole download shows, and by the class list. */
  review?(sent: Required<Named>[], list: Listed): (Sender | undefined)[];
  /** What the site adds to the top of a download. */
  indexFile?: string;
  /** True if each attempt holds all the work. Otherwise an upload adds to those before it. */
  isAttemptWhole?: boolean;
  /** False if the id in the download is not in the gradebook. */
  sharesIds: boolean;
  isHeader(cells: string[], next: string[]): boolean;
  read(sheet: Sheet): Listed;
  /** True of the cells of a line that could be a row of the gradebook. By default, enough cells. */
  isRow?(cells: string[]): boolean;
  upload: {
    /** The separators that the site reads. The export's own is kept if it is one of them. */
    delimiters?: string[];
    isQuoted?: boolean;
    /** True if the site skips a mark above the column's points. */
    isCapped?: boolean;
    /** The places of the columns to keep beside the chosen one. By default, all. */
    keptColumns?(header: string[]): number[];
    /** What the teacher must know before uploading. */
    advice?: string;
  };
}

/** The same for all that one student sent. */
export const keyOf = ({ site, stem }: Sender): string => `${site}/${stem}`;

/** The named cells of a row, as many of them as the sheet has and are filled. */
export const cellsOf = ({ header }: Sheet, { cells }: SheetRow, ...titles: string[]): string[] =>
  titles.map((title) => cells[placeOf(header, title)]?.trim().replace(/^#/, '')).filter(Boolean);

/** The columns whose headers fit a pattern that has the groups `title` and, perhaps, `points`. */
export function columnsLike(header: string[], pattern: RegExp): Column[] {
  return header.flatMap((cell, at) => {
    const { title, points } = pattern.exec(cell.normalize('NFKC').trim())?.groups ?? {};
    return title ? [{ at, title: title.trim(), points }] : [];
  });
}
