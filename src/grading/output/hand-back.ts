// What goes back to the course site: the marks, and each student's feedback.
import { plural } from '../../base/text.ts';
import type { Store } from '../../workspace/store.ts';
import { packZip } from '../../workspace/zip.ts';
import { FEEDBACK, FEEDBACK_ZIP, TO_COPY, UPLOAD } from '../file-names.ts';
import type { ClassResult, Row } from '../result.ts';
import { uploadOf, type Target } from '../sites/upload.ts';
import type { Matching } from '../who/match.ts';
import { toCopyCsv } from './to-copy.tsx';

type Out = Pick<Store, 'read' | 'write'>;

/** For each of these files that was written, the end of a sentence that begins with its name. */
export interface HandedBack {
  upload?: string;
  feedbackZip?: string;
}

function writeUpload(
  out: Out,
  { rows, rubric, matching }: ClassResult,
  target: Target,
): { words: string; notes: string[] } {
  const { book, column, outOf } = target;
  const marks = rows
    .filter(({ isInDoubt }) => !isInDoubt)
    .flatMap(({ student, total }) =>
      (matching?.people.get(student) ?? []).map((person) => [person, total] as const),
    );
  const { csv, filled, notes } = uploadOf(target, new Map(marks), rubric.total);
  out.write(UPLOAD, csv);
  const scale = outOf
    ? `out of ${outOf}`
    : `out of ${rubric.total}, as the export gives no points to scale to`;
  const words = `has ${plural(filled, 'mark')} for ${book.site.name}'s "${column.title}", ${scale}.`;
  return { words: [words, book.site.upload.advice].filter(Boolean).join(' '), notes };
}

/** A site delivers by the id in a file's name, which must not be that of someone else's row. */
function mayGoAstray({ student }: Row, matching?: Matching): boolean {
  const { book, people = [] } = matching?.list ?? {};
  const isListed =
    book?.site.name === student.sender?.site && people.some(({ id }) => id === student.sender?.id);
  return isListed && !matching?.people.get(student)?.length;
}

/** `texts` has, by row, the feedback of those whose site must have it as plain text. */
export async function handBack(
  out: Out,
  result: ClassResult,
  texts: (string | undefined)[],
  target?: Target,
): Promise<{ handedBack: HandedBack; notes: string[] }> {
  const upload = target && writeUpload(out, result, target);
  if (!target) out.write(TO_COPY, toCopyCsv(result));
  const notes = upload?.notes ?? [];

  const files = new Map<string, Uint8Array | string>();
  const leftOut: string[] = [];
  let site: string | undefined;
  for (const [at, row] of result.rows.entries()) {
    const { label, page: pageName, sender } = row.student;
    const page =
      sender?.feedback && !mayGoAstray(row, result.matching) && out.read(`${FEEDBACK}/${pageName}`);
    if (!page || !sender.feedback) {
      leftOut.push(label);
      continue;
    }
    const { name, form } = sender.feedback;
    files.set(
      name,
      form === 'zip' ? await packZip([['feedback.html', page]]) : (texts[at] ?? page),
    );
    site = sender.site;
  }
  if (site) {
    out.write(FEEDBACK_ZIP, await packZip(files));
    if (leftOut.length > 0)
      notes.push(`Not in ${FEEDBACK_ZIP}, so send their pages yourself: ${leftOut.join('; ')}.`);
  }
  return {
    handedBack: { upload: upload?.words, feedbackZip: site && `is for ${site}'s bulk upload.` },
    notes,
  };
}
