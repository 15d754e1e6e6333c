// Where the folder of grades may be.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { FEEDBACK, OVERRIDES, REPORT } from '../file-names.ts';
import { isLitter } from '../intake/entry.ts';

/** With the copies that a spreadsheet saves, and a file whose writing was cut short. */
const OWN_NAME =
  /^(feedback|earlier|(~\$)?(feedback|report|grades|similar|upload|marks-to-copy|overrides|who-is-who|marked-work)[\w ()-]*\.\w+(\.tmp-\w+)?)$/;

/** True of an empty folder too. */
function holdsOnlyGrades(folder: string): boolean {
  try {
    return fs.readdirSync(folder).every((it) => isLitter(it) || OWN_NAME.test(it));
  } catch {
    return false;
  }
}

/** True of the folder of an earlier run, which may lie among the students. */
export const holdsGrades = (folder: string): boolean =>
  holdsOnlyGrades(folder) && [REPORT, OVERRIDES].some((it) => fs.existsSync(path.join(folder, it)));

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
