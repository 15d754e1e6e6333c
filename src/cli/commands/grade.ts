import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { gradesCsv, similarCsv } from '../../grading/output/csv.ts';
import { keepEarlierRun } from '../../grading/node/earlier-run.ts';
import { gradeClass, troublesOf, type Row } from '../../grading/grade-class.ts';
import { handBack } from '../../grading/output/hand-back.ts';
import * as folder from '../../grading/node/out-folder.ts';
import { COLUMNS, readOverrides } from '../../grading/intake/overrides.ts';
import { median, reportPage } from '../../grading/output/report-page.tsx';
import { isSheetName, readRequest } from '../../grading/request.ts';
import { readRoster } from '../../grading/intake/roster.ts';
import { createRubric, type Rubric } from '../../grading/marking/rubric.ts';
import { readGradebook } from '../../grading/sites/gradebook.ts';
import { matchStudents } from '../../grading/sites/upload.ts';
import { disk } from '../../node/disk.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { readSettings } from '../../workspace/files.ts';
import { colors } from '../report.ts';
import { typedPath } from '../words.ts';

const MOST_TROUBLES_EACH = 3;

/** Names and messages come from students, and must not be able to steer the terminal. */
const oneLine = (text: string): string => text.replaceAll(/\p{Cc}+/gu, ' ');

const USAGE =
  "Name the folder of submissions, or your course site's zip, like this: npm run grade -- CLASS [OUT] [WORD...]\n" +
  'A word is a gradebook (.csv), a step to grade, or the title of a gradebook column.\n' +
  'Put quotes round a path that has spaces in it.';

/** Everything is read and checked before anything is written. */
export async function run(words: string[]): Promise<number> {
  if (words.length === 0 || words.some((word) => /^(--|$)/.test(word))) throw new InputError(USAGE);
  const [typedClass, typedOut = 'grades', ...rest] = words;
  const sheets = rest.filter(isSheetName);
  if (/\.csv$/i.test(typedOut) || sheets.length > 1)
    throw new InputError(`Name a folder for the grades second, and then one gradebook.\n${USAGE}`);
  const [place, out, bookFile] = [typedClass, typedOut, ...sheets].map((typed) =>
    folder.realPath(typedPath(typed)),
  );
  folder.checkOutFolder(out, place);
  const { students: roster, withoutFiles } = await readRoster(place, [out, bookFile]);
  const book = bookFile ? readGradebook(bookFile) : undefined;
  const { steps, column } = readRequest(
    rest.filter((it) => !isSheetName(it)),
    book,
  );
  const target = book && column && { book, column, matching: matchStudents(roster, book) };
  for (const [{ sender }, { lateness }] of target?.matching.people ?? [])
    if (sender && lateness) sender.isLate = true;
  const rubric = createRubric(readSettings(disk), steps);
  const overridesFile = path.join(out, folder.OVERRIDES);
  const overrides = readOverrides(overridesFile, roster, rubric);
  const earlier = keepEarlierRun(out, roster, rubric);
  if (earlier) console.log(`${colors.yellow(oneLine(earlier))}\n`);

  console.log(
    `Grading ${plural(roster.length, 'student')} on ${plural(rubric.steps.length, 'step')}, ` +
      `out of ${plural(rubric.total, 'point')}.\n`,
  );
  let done = 0;
  const result = await gradeClass(roster, rubric, out, overrides, ({ student, total }) => {
    const count = `${++done}/${roster.length}`.padStart(String(roster.length).length * 2 + 1);
    console.log(
      `${colors.dim(count)} ${String(total).padStart(7)}  ${oneLine(student.label)}${student.sender?.isLate ? ' (late)' : ''}`,
    );
  });

  const grades = folder.writeGrades(out, gradesCsv(result.rows, rubric));
  const handed = await handBack(out, result.rows, rubric.total, target);
  result.warnings.push(...handed.notes);
  if (withoutFiles.length > 0)
    result.warnings.push(
      `Sent text or a link, but no file, and so have no row: ${withoutFiles.join('; ')}.`,
    );
  if (!existsSync(overridesFile))
    writeFileSync(overridesFile, `\uFEFF${COLUMNS.join()}\r\n`, { flag: 'wx' });
  const report = path.join(out, folder.REPORT);
  writeWhole(report, await reportPage(path.basename(place), result, rubric));
  const similar = folder.writeUnlessOpen(out, folder.SIMILAR, similarCsv(result));

  printTroubles(result.rows, rubric);
  console.log(`\nThe median is ${median(result.rows)} of ${plural(rubric.total, 'point')}.`);
  console.log(`Marks:     ${grades.file}\nReport:    ${report}`);
  console.log(`Feedback:  ${path.join(out, folder.FEEDBACK)}`);
  for (const [label, words] of Object.entries(handed.written))
    console.log(`${`${label}:`.padEnd(11)}${oneLine(words)}`);
  console.log(`By hand:   ${overridesFile} takes marks and comments of your own.`);
  if (result.copies.length > 0)
    console.log(
      `Similar:   ${path.join(out, folder.SIMILAR)} lists ${result.copies.length}. The report shows them side by side.`,
    );
  for (const warning of [...result.warnings, grades.note, similar]) {
    if (warning) console.log(`\n${colors.yellow(oneLine(warning))}`);
  }
  return 0;
}

function printTroubles(rows: Row[], rubric: Rubric): void {
  const blocks = rows.flatMap((row) => {
    const troubles = troublesOf(row, rubric);
    const lines = troubles.slice(0, MOST_TROUBLES_EACH).map(oneLine);
    const more = troubles.length - lines.length;
    if (more > 0) lines.push(`… and ${more} more, in the report.`);
    return lines.length > 0 ? [[oneLine(row.student.label), ...lines].join('\n  ')] : [];
  });
  if (blocks.length > 0) console.log(`\n${colors.bold('To look at')}\n${blocks.join('\n')}`);
}
