// What goes back to the course site: the marks, and each student's feedback.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { plural } from '../../base/text.ts';
import { packZip } from '../../workspace/zip.ts';
import type { Row } from '../grade-class.ts';
import { FEEDBACK, FEEDBACK_ZIP, UPLOAD, writeUnlessOpen } from '../node/out-folder.ts';
import type { Column, Gradebook } from '../sites/gradebook.ts';
import { uploadOf, type Matching } from '../sites/upload.ts';

export interface Target {
  book: Gradebook;
  column: Column;
  matching: Matching;
}

export interface HandedBack {
  /** By label, the files that were written. */
  written: Record<string, string>;
  notes: string[];
}

function* feedbackFiles(out: string, rows: Row[]): Generator<[string, Uint8Array]> {
  for (const { student } of rows) {
    const name = student.sender?.feedback;
    if (name) yield [name, readFileSync(path.join(out, FEEDBACK, student.page))];
  }
}

export async function handBack(
  out: string,
  rows: Row[],
  total: number,
  target?: Target,
): Promise<HandedBack> {
  const written: HandedBack['written'] = {};
  const notes: (string | false | undefined)[] = [];
  const stale = (name: string): string | false =>
    existsSync(path.join(out, name)) && `${name} is from an earlier run, and may be out of date.`;

  if (target) {
    const { book, column, matching } = target;
    const marks = rows.flatMap((row) => {
      const person = matching.people.get(row.student);
      return person ? [[person, row.total] as const] : [];
    });
    const upload = uploadOf(book, column, new Map(marks), total);
    const scale = upload.outOf
      ? `out of ${upload.outOf}`
      : `out of ${total}, as the export gives no points to scale to`;
    const trouble = writeUnlessOpen(out, UPLOAD, upload.csv);
    if (!trouble)
      written.Upload = `${path.join(out, UPLOAD)} has ${plural(upload.filled, 'mark')} for ${book.site}'s "${column.title}", ${scale}.`;
    const { absent, unmatched } = matching;
    notes.push(
      trouble,
      absent.length > 0 && `Sent nothing, so their cells are as they were: ${absent.join('; ')}.`,
      unmatched.length > 0 &&
        `Matched no row of the gradebook, so enter these marks yourself: ${unmatched.join('; ')}.`,
      ...upload.notes,
    );
  } else notes.push(stale(UPLOAD) && `${stale(UPLOAD)} Name the gradebook to write it again.`);

  const site = rows.find(({ student }) => student.sender?.feedback)?.student.sender?.site;
  if (site) {
    const trouble = writeUnlessOpen(
      out,
      FEEDBACK_ZIP,
      await packZip(new Map(feedbackFiles(out, rows))),
    );
    if (!trouble) written.Pages = `${path.join(out, FEEDBACK_ZIP)} is for ${site}'s bulk upload.`;
    notes.push(trouble);
  } else notes.push(stale(FEEDBACK_ZIP));
  return { written, notes: notes.filter((it) => typeof it === 'string') };
}
