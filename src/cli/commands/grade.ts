import path from 'node:path';
import { InputError } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { gradesCsv, similarCsv } from '../../grading/csv.ts';
import { gradeClass, troublesOf, type Row } from '../../grading/grade-class.ts';
import * as folder from '../../grading/out-folder.ts';
import { median, reportPage } from '../../grading/report-page.tsx';
import { readRoster } from '../../grading/roster.ts';
import { createRubric, type Rubric } from '../../grading/rubric.ts';
import { disk } from '../../node/disk.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { readSettings } from '../../workspace/files.ts';
import { colors } from '../report.ts';
import { typedPath } from '../words.ts';

const MOST_TROUBLES_EACH = 3;

/** Names and messages come from students, and must not be able to steer the terminal. */
const oneLine = (text: string): string => text.replaceAll(/\p{Cc}+/gu, ' ');

export async function run(words: string[]): Promise<number> {
  if (words.length === 0 || words.length > 2 || words.some((word) => /^(--|$)/.test(word))) {
    throw new InputError(
      'Name the folder of submissions, like this: npm run grade -- CLASS_DIR [OUT_DIR]\n' +
        'Put quotes round a path that has spaces in it.',
    );
  }
  const [classFolder, out] = [words[0], words[1] ?? 'grades'].map((typed) =>
    folder.realPath(typedPath(typed)),
  );
  const roster = readRoster(classFolder).filter(({ entries }) => entries[0] !== out);
  folder.checkOutFolder(out, classFolder);
  if (roster.length === 0) throw new InputError(`There are no submissions in ${classFolder}.`);
  const rubric = createRubric(readSettings(disk));

  console.log(
    `Grading ${plural(roster.length, 'student')} on ${plural(rubric.steps.length, 'step')}, ` +
      `out of ${plural(rubric.total, 'point')}.\n`,
  );
  let done = 0;
  const result = await gradeClass(roster, rubric, out, ({ student, total }) => {
    const count = `${++done}/${roster.length}`.padStart(String(roster.length).length * 2 + 1);
    console.log(`${colors.dim(count)} ${String(total).padStart(7)}  ${oneLine(student.name)}`);
  });

  const grades = folder.writeGrades(out, gradesCsv(result.rows, rubric));
  const report = path.join(out, folder.REPORT);
  writeWhole(report, await reportPage(path.basename(classFolder), result, rubric));
  const similar = folder.writeUnlessOpen(out, folder.SIMILAR, similarCsv(result));

  printTroubles(result.rows, rubric);
  console.log(`\nThe median is ${median(result.rows)} of ${plural(rubric.total, 'point')}.`);
  console.log(`Marks:     ${grades.file}\nReport:    ${report}`);
  console.log(`Feedback:  ${path.join(out, folder.FEEDBACK)}`);
  if (result.copies.length > 0)
    console.log(
      `Similar:   ${path.join(out, folder.SIMILAR)} lists ${result.copies.length}. The report shows them side by side.`,
    );
  for (const warning of [...result.warnings, grades.note, similar]) {
    if (warning) console.log(`\n${colors.yellow(warning)}`);
  }
  return 0;
}

function printTroubles(rows: Row[], rubric: Rubric): void {
  const blocks = rows.flatMap((row) => {
    const troubles = troublesOf(row, rubric);
    const lines = troubles.slice(0, MOST_TROUBLES_EACH).map(oneLine);
    const more = troubles.length - lines.length;
    if (more > 0) lines.push(`… and ${more} more, in the report.`);
    return lines.length > 0 ? [[oneLine(row.student.name), ...lines].join('\n  ')] : [];
  });
  if (blocks.length > 0) console.log(`\n${colors.bold('To look at')}\n${blocks.join('\n')}`);
}
