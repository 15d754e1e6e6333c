// The rows of `test.each`, and the name that each row gives its test.
import { written } from '../../base/show-value.ts';
import { demand } from '../../rules/fault.ts';

/** A table is a list, or a template whose first line names its columns. */
export function rowsOf(helper: string, table: unknown, cells: unknown[]): unknown[] {
  demand(Array.isArray(table), helper, 'a list of cases', table);
  const rows = table as unknown[];
  if (cells.length === 0) return rows;
  const [heading] = rows.join('').trim().replaceAll(' ', '').split('\n');
  const columns = heading.split('|');
  return Array.from({ length: Math.floor(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((name, at) => [name, cells[row * columns.length + at]])),
  );
}

const asCode = (value: unknown): string => written(value, 2);

const FORMATS: Record<string, (value: unknown) => unknown> = {
  '%s': (value) => (typeof value === 'string' ? value : asCode(value)),
  '%d': Number,
  '%i': (value) => Number.parseInt(String(value)),
  '%f': (value) => Number.parseFloat(String(value)),
  '%j': (value) => JSON.stringify(value),
  '%o': asCode,
  '%O': asCode,
};

/** Fills in a name as Vitest does: `%s` and its like, the row's number, and `$field`. */
export function nameOfRow(pattern: string, row: unknown, index: number): string {
  const values = Array.isArray(row) ? (row as unknown[]) : [row];
  const [first] = values;
  const hasFields = typeof first === 'object' && first !== null && !Array.isArray(first);
  const fixed: Record<string, unknown> = { '%%': '%', '%#': index, '%$': index + 1 };
  let used = 0;
  return pattern.replaceAll(/%[sdifjoO%#$]|\$([\w.]+)/g, (mark, path?: string) => {
    if (path === undefined) return String(fixed[mark] ?? FORMATS[mark](values[used++]));
    if (/^\d+$/.test(path)) return asCode(values[Number(path)]);
    if (!hasFields) return mark;
    return asCode(path.split('.').reduce<unknown>((it, key) => Object(it)[key], first));
  });
}
