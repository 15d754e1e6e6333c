// A table as Excel or Sheets saves it: with commas, semicolons or tabs, and perhaps a title above.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
// The package's usual entry point needs Node's Buffer. This one runs in a page too.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../../base/input-error.ts';

const LARGEST_MB = 20;
const MOST_ROWS_ABOVE = 20;
const DELIMITERS = [',', ';', '\t', '|'];
/** How a zip begins, which an .xlsx is, and how an .xls does. */
const WORKBOOK_STARTS = ['80,75,3,4', '208,207,17,224'];

/** A teacher's file, decoded. */
export interface SheetText {
  name: string;
  text: string;
  /** True unless it was UTF-8 with no byte order mark. Excel needs the mark to read accents. */
  wantsMark: boolean;
}

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet extends Omit<SheetText, 'text'> {
  /** The rows above the header, such as a title. */
  above: string[][];
  header: string[];
  /** The rows under the header that are not empty. */
  rows: SheetRow[];
  delimiter: string;
}

/** A header or a name, for comparing. */
export const tidied = (cell = ''): string =>
  cell
    .normalize('NFKC')
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[\u200B\uFEFF]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export const placeOf = (header: string[], title: string): number =>
  header.map(tidied).indexOf(title);

export const isFilled = (cells: string[]): boolean => cells.some((it) => tidied(it) !== '');

export function badRow({ name }: Pick<Sheet, 'name'>, number: number, why: string): InputError {
  return new InputError(`${name}, row ${number}: ${why}`);
}

export function checkSheetSize(name: string, size: number): void {
  if (size > LARGEST_MB * 2 ** 20)
    throw new InputError(`${name} is over the limit of ${LARGEST_MB} MB.`);
}

/** Excel's plain "CSV" is Windows-1252, and nothing in such a file says so. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  // Loaded late: it is large, and a file with a byte order mark does not need it.
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: bytes.length || 1 };
  return chardet.detect(bytes, options).encoding ?? 'utf-8';
}

export async function decodeSheet(name: string, bytes: Uint8Array): Promise<SheetText> {
  checkSheetSize(name, bytes.length);
  if (WORKBOOK_STARTS.includes(bytes.subarray(0, 4).join()))
    throw new InputError(`${name} is a workbook. Save it as CSV.`);
  const marked = getBOMEncoding(bytes);
  const text = legacyHookDecode(bytes, marked ?? (await encodingOf(bytes)));
  if (text.includes('\0'))
    throw new InputError(`${name} cannot be read as text. Save it as "CSV UTF-8".`);
  return {
    name,
    text: text.replaceAll(/\r+\n|\r/g, '\n'),
    wantsMark: marked !== null || new TextEncoder().encode(text).length !== bytes.length,
  };
}

const OPTIONS = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };

/** Every row, the empty ones too. */
export function rowsOf({ name, text }: SheetText, delimiter: string | string[]): SheetRow[] {
  try {
    return parse(text, { ...OPTIONS, delimiter }).map((cells, at) => ({ number: at + 1, cells }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badRow({ name }, Number(error.records) + 1, 'A quote (") is opened and never closed.');
  }
}

/** `undefined` if no row near the top is a header, given the row after it. */
export function readSheet(
  file: SheetText,
  isHeader: (cells: string[], next: string[]) => boolean,
): Sheet | undefined {
  const found = DELIMITERS.flatMap((delimiter) => {
    const options = { ...OPTIONS, delimiter, to: MOST_ROWS_ABOVE, skip_records_with_error: true };
    const top = parse(file.text, options);
    const at = top.findIndex((cells, index) =>
      isHeader(cells, top.slice(index + 1).find(isFilled) ?? []),
    );
    return at < 0 ? [] : { delimiter, at, header: top[at] };
  });
  const [widest] = found.sort((a, b) => b.header.length - a.header.length);
  if (!widest) return undefined;
  const { delimiter, at, header } = widest;
  const all = rowsOf(file, delimiter);
  const isHeaderAgain = (cells: string[]): boolean => cells.join() === header.join();
  return {
    name: file.name,
    wantsMark: file.wantsMark,
    delimiter,
    above: all.slice(0, at).map(({ cells }) => cells),
    header,
    rows: all.slice(at + 1).filter(({ cells }) => isFilled(cells) && !isHeaderAgain(cells)),
  };
}

/**
 * A quote that is left open runs on to the next quote, and takes the rows between into its cell.
 * That is valid CSV, so it can be told only by a line of the cell that `isRow`.
 */
export function refuseSwallowedRows(sheet: Sheet, isRow: (cells: string[]) => boolean): void {
  for (const { number, cells } of sheet.rows) {
    const laterLines = cells.flatMap((cell) => cell.split('\n').slice(1));
    // The quote that closes the cell may open a cell of the last row taken.
    if (laterLines.some((line) => isRow(line.replaceAll('"', '').split(sheet.delimiter))))
      throw badRow(
        sheet,
        number,
        'A quote (") is opened and not closed, so the rows after it have run into one cell.',
      );
  }
}

/** `advice` ends the message. */
export function refuseExtraCells(sheet: Sheet, advice: string): void {
  const { header, rows } = sheet;
  const long = rows.find(({ cells }) => isFilled(cells.slice(header.length)));
  if (long)
    throw badRow(
      sheet,
      long.number,
      `It has ${long.cells.length} cells, but the header has ${header.length}. ${advice}`,
    );
}
