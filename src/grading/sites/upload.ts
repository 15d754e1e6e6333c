// Fills the marks into the teacher's own export of the gradebook, in the form that its site reads.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { round } from '../marking/rubric.ts';
import { numberIn } from '../sheets/numbers.ts';
import { tidied } from '../sheets/sheet.ts';
import type { Column, Gradebook, Person } from './site.ts';

/** Where the marks go. */
export interface Target {
  book: Gradebook;
  column: Column;
  /** The points that marks are scaled to. */
  outOf?: number;
}

export interface Upload {
  csv: string;
  filled: number;
  notes: string[];
}

/** `marks` are out of `total`. The cell of anyone who has none is left as it was. */
export function uploadOf(
  { book: { site, sheet }, column: { at, points }, outOf }: Target,
  marks: Map<Person, number>,
  total: number,
): Upload {
  const { delimiters = [sheet.delimiter], isQuoted, isCapped } = site.upload;
  const hasCommas = [points, ...sheet.rows.map(({ cells }) => cells[at])].some((it) =>
    /^\d+,\d+$/.test(it?.trim() ?? ''),
  );
  const [excused, locked, capped, replaced]: string[][] = [[], [], [], []];
  const filled = new Map<number, string>();
  for (const [{ name, number, cells, isLocked }, mark] of marks) {
    const scaled = outOf && total > 0 ? round((mark * outOf) / total) : mark;
    const given = isCapped ? Math.min(scaled, outOf ?? Infinity) : scaled;
    if (tidied(cells[at]) === 'ex') excused.push(name);
    else if (isLocked) locked.push(name);
    else {
      if (given < scaled) capped.push(`${name} (${scaled})`);
      if ((numberIn(cells[at]) ?? given) !== given)
        replaced.push(`${name} (was ${cells[at].trim()})`);
      filled.set(number, hasCommas ? String(given).replace('.', ',') : String(given));
    }
  }

  const kept = new Set([...(site.upload.keptColumns?.(sheet.header) ?? sheet.header.keys()), at]);
  const lineOf = (cells: string[], mark?: string): string[] =>
    sheet.header.flatMap((_, place) =>
      kept.has(place) ? ((place === at ? mark : undefined) ?? cells[place] ?? '') : [],
    );
  const lines = sheet.rows.map(({ number, cells }) => lineOf(cells, filled.get(number)));
  const csv = stringify([lineOf(sheet.header), ...lines], {
    delimiter: delimiters.includes(sheet.delimiter) ? sheet.delimiter : delimiters[0],
    bom: sheet.wantsMark,
    record_delimiter: 'windows',
    quoted: Boolean(isQuoted),
    quoted_empty: isQuoted,
    quoted_match: /[\r\n]/,
  });
  const lists: [string, string[]][] = [
    ['Excused in the gradebook, and left so', excused],
    [`Locked in ${site.name}, and left so`, locked],
    [`${site.name} skips a mark above ${outOf}, so these are capped at that`, capped],
    ['The upload changes marks that the gradebook already had', replaced],
  ];
  const notes = lists.flatMap(([words, names]) =>
    names.length > 0 ? `${words}: ${names.join('; ')}.` : [],
  );
  return { csv, filled: filled.size, notes };
}
