import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { isLitter } from './walk.ts';

export const FEEDBACK = 'feedback';
export const REPORT = 'report.html';
export const SIMILAR = 'similar.csv';
export const UPLOAD = 'upload.csv';
export const OVERRIDES = 'overrides.csv';
export const FEEDBACK_ZIP = 'feedback.zip';
export const EARLIER = 'earlier';
export const GRADES = { usual: 'grades.csv', spare: 'grades-new.csv', before: 'grades-before.csv' };

/** The ending is that of a file whose writing was cut short. */
const OWN_NAME =
  /^(feedback(\.zip)?|earlier|report\.html|(~\$)?(grades|similar|upload|overrides)[\w-]*\.\w+)(\.tmp-\w+)?$/;

/** True of an empty folder too. A spreadsheet may have saved its own copy of the grades there. */
export function holdsOnlyGrades(folder: string): boolean {
  try {
    return fs.readdirSync(folder).every((it) => isLitter(it) || OWN_NAME.test(it));
  } catch {
    return false;
  }
}

/** Where a path leads, even if its last parts are yet to be made. */
export function realPath(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  const parent = path.dirname(file);
  return parent === file ? file : path.join(realPath(parent), path.basename(file));
}

/** Refuses an output folder that would put files among a student's own. */
export function checkOutFolder(out: string, classFolder: string): void {
  const isWithin = (outer: string, inner: string): boolean =>
    path.join(inner, path.sep).startsWith(path.join(outer, path.sep));
  if (fs.existsSync(out) && !fs.statSync(out).isDirectory()) {
    throw new InputError(`${out} is a file. Name a folder for the grades.`);
  }
  const isBesideStudents =
    path.dirname(out) === classFolder && (!fs.existsSync(out) || holdsOnlyGrades(out));
  if (
    (isWithin(classFolder, out) && !isBesideStudents) ||
    isWithin(path.join(out, FEEDBACK), classFolder)
  ) {
    throw new InputError(
      `Writing to ${out} would mix the grades with the submissions. Name another folder for them.`,
    );
  }
}

/** Neither marks typed into the last file nor a finished run are lost. */
export function writeGrades(out: string, csv: string): { file: string; note?: string } {
  const file = path.join(out, GRADES.usual);
  const spare = path.join(out, GRADES.spare);
  let note: string | undefined;
  try {
    const before = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
    if (before && !before.equals(Buffer.from(csv))) {
      writeWhole(path.join(out, GRADES.before), before);
      note = `The marks differ from those that were there, which are kept in ${GRADES.before}. A mark that you change by hand lasts if you put it in ${OVERRIDES}.`;
    }
    writeWhole(file, csv);
  } catch {
    writeWhole(spare, csv);
    return {
      file: spare,
      note: `${GRADES.usual} could not be replaced. Is it open in Excel? Use ${GRADES.spare}.`,
    };
  }
  try {
    if (fs.existsSync(spare)) fs.unlinkSync(spare);
  } catch {
    note = `${GRADES.spare} is out of date, and could not be removed.`;
  }
  return { file, note };
}

/** Returns a note if the file could not be written. */
export function writeUnlessOpen(
  out: string,
  name: string,
  content: string | Uint8Array,
): string | undefined {
  try {
    writeWhole(path.join(out, name), content);
    return undefined;
  } catch {
    return `${name} could not be replaced, and is out of date. Is it open in Excel? Close it, and grade again.`;
  }
}
