// A table as Excel or Sheets saves it: with commas, semicolons or tabs, and perhaps a title above.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../base/input-error.ts';
import { decodeText } from '../../base/text.ts';

const LARGEST_MB = 20;
const MOST_ROWS_ABOVE = 20;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  header: string[];
  /** Those under the header that are not empty. */
  rows: SheetRow[];
  delimiter: string;
  /** True unless it was UTF-8 with no mark. Excel needs the mark to read accents. */
  wantsMark: boolean;
}

/** A header or a name, for comparing. */
export const tidied = (cell = ''): string =>
  cell
    .normalize('NFC')
    .replaceAll(/[\u200B\uFEFF]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export function badRow({ name }: Pick<Sheet, 'name'>, number: number, why: string): InputError {
  return new InputError(`${name}, row ${number}: ${why}`);
}

/** 2.5, 2,5, 1,000.00 and 2.50E+00 are numbers. `undefined` for anything else. */
export function numberIn(cell = ''): number | undefined {
  const plain = cell
    .replaceAll(/\s/g, '')
    .replaceAll(/(?<=\d)[.,](?=\d{3}[.,])|(?<=^[1-9]\d{0,2}),(?=\d{3}$)/g, '');
  const isNumber = /^\+?(\d+[.,]?\d*|[.,]\d+)(E[+-]\d\d)?$/.test(plain);
  return isNumber ? Number(plain.replace(',', '.')) : undefined;
}

/** `undefined` if no row near the top is a header, given the row after it. */
export function readSheet(
  file: string,
  isHeader: (cells: string[], next: string[]) => boolean,
): Sheet | undefined {
  const name = path.basename(file);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new InputError(`There is no file ${file}.`);
  if (found.size > LARGEST_MB * 2 ** 20)
    throw new InputError(`${name} is over the limit of ${LARGEST_MB} MB.`);
  const bytes = readFileSync(file);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4)))
    throw new InputError(`${name} is a workbook. Save it as CSV.`);
  const text = decodeText(bytes);
  const wantsMark = bytes[0] === 0xef || bytes.toString().includes('\uFFFD');

  for (const delimiter of [',', ';', '\t', '|']) {
    const options = { delimiter, relax_column_count: true, relax_quotes: true };
    const top = parse(text, { ...options, to: MOST_ROWS_ABOVE, skip_records_with_error: true });
    const filled = (cells: string[]): boolean => cells.some((it) => it.trim() !== '');
    const at = top.findIndex((cells, index) =>
      isHeader(cells, top.slice(index + 1).find(filled) ?? []),
    );
    if (at < 0) continue;
    try {
      const all = parse(text, options).map((cells, index) => ({ number: index + 1, cells }));
      return {
        name,
        header: top[at],
        rows: all.slice(at + 1).filter(({ cells }) => filled(cells)),
        delimiter,
        wantsMark,
      };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw badRow({ name }, Number(error.records) + 1, 'A quote (") is opened and never closed.');
    }
  }
  return undefined;
}
