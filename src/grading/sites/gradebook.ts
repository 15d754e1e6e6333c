// The sheet that a teacher exported from their course site: whose each row is, and which columns take marks.
import { InputError, quote } from '../../base/input-error.ts';
import { numberIn, readsTwoWays } from '../sheets/numbers.ts';
import {
  readSheet,
  refuseExtraCells,
  refuseSwallowedRows,
  type SheetText,
} from '../sheets/sheet.ts';
import type { Column, Gradebook } from './site.ts';
import { SITES } from './sites.ts';

/** `undefined` for a sheet that no site exported. */
export function readGradebook(file: SheetText): Gradebook | undefined {
  const sheet = readSheet(file, (cells, next) => SITES.some((it) => it.isHeader(cells, next)));
  const site =
    sheet && SITES.findLast((it) => it.isHeader(sheet.header, sheet.rows[0]?.cells ?? []));
  if (!site) return undefined;
  refuseSwallowedRows(
    sheet,
    (cells) => site.isRow?.(cells) ?? cells.length >= Math.min(3, sheet.header.length),
  );
  refuseExtraCells(sheet, 'Export the gradebook again.');
  const { columns, people } = site.read(sheet);
  if (columns.length === 0)
    throw new InputError(
      `${sheet.name} has no column for an assignment that is marked in points. Make one in ${site.name}, and export again.`,
    );
  return { site, sheet, columns, people };
}

/** What a column is out of. `undefined` if the export does not say, or says 0. */
export function pointsOf({ sheet }: Gradebook, { title, points = '' }: Column): number | undefined {
  const said = `${sheet.name}: The column ${quote(title)} is out of ${quote(points)}`;
  if (readsTwoWays(points)) {
    const readings = `${numberIn(points)} or ${points.replaceAll(/\D/g, '')}`;
    throw new InputError(
      `${said}, which could be ${readings}. Write the one that is meant in the file.`,
    );
  }
  if (points && numberIn(points) === undefined)
    throw new InputError(`${said}, which is not a number. Export the gradebook again.`);
  return numberIn(points) || undefined;
}
