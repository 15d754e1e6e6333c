import { stringify } from 'csv-stringify/browser/esm/sync';

/** A sheet for a teacher to open. The byte order mark tells Excel that it is UTF-8. */
export function csvOf(lines: (string | number)[][], delimiter = ','): string {
  return stringify(lines, {
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets also split a line at these.
    quoted_match: /[;\t\r\n]/,
  });
}

/** A cell of such a sheet, without the ' that is put before what a spreadsheet would run. */
export const unescaped = (cell = ''): string => cell.trim().replace(/^'(?=[=+@-])/, '');
