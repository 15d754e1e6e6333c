// The folder of grades, in memory. It begins with what the teacher has said in the page.
import { COLUMNS } from '../../../grading/by-hand/overrides.ts';
import { MARKED_WORK, OVERRIDES, WHO_IS_WHO } from '../../../grading/file-names.ts';
import { csvOf } from '../../../grading/sheets/write-csv.ts';
import { withAnswers } from '../../../grading/who/answers.ts';
import type { ClassRecord, HandMark } from '../keeping/class-record.ts';

export type Folder = Map<string, Uint8Array | string>;

export function overridesCsv(byHand: HandMark[]): string {
  const rows = byHand.map(({ student, part, mark, comment = '' }) => {
    // The grader would ask whether `2,5` is a mark of 2.5. It has no doubt about `2.0,5`.
    const isLikeDecimal = Number.isInteger(mark) && /^\d+$/.test(comment);
    return [student, part, (isLikeDecimal ? mark?.toFixed(1) : mark) ?? '', comment];
  });
  return csvOf([COLUMNS, ...rows]);
}

export function folderFor({ byHand, answers, markedWork }: ClassRecord): Folder {
  const folder: Folder = new Map([[OVERRIDES, overridesCsv(byHand)]]);
  if (answers.length > 0) folder.set(WHO_IS_WHO, withAnswers({ rows: [] }, answers));
  if (markedWork) folder.set(MARKED_WORK, markedWork);
  return folder;
}
