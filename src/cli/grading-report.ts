// What `grade` prints.
import path from 'node:path';
import { plural } from '../base/text.ts';
import * as names from '../grading/file-names.ts';
import type { Progress } from '../grading/node/grade-on-disk.ts';
import type { OutFolder } from '../grading/node/out-folder.ts';
import type { HandedBack } from '../grading/output/hand-back.ts';
import { missingWords, questionWords, unsureWords } from '../grading/output/questions-section.tsx';
import { median } from '../grading/output/report-page.tsx';
import { troublesOf, type ClassResult } from '../grading/result.ts';
import { HOW_TO_ANSWER } from '../grading/who/answers.ts';
import { colors } from './report.ts';

const MOST_TROUBLES_EACH = 3;

/** Names and messages come from students, and must not be able to steer the terminal. */
const oneLine = (text: string): string => text.replaceAll(/\p{Cc}+/gu, ' ');
const yellow = (text: string): string => colors.yellow(oneLine(text));

export function progressPrinter(): Progress {
  let [done, count] = [0, 0];
  return {
    onStart({ students, rubric, matching }) {
      count = students.length;
      if (matching && matching.questions.length > 0) {
        const lines = matching.questions.map((it) =>
          oneLine(`  ${it.student.label} ${questionWords(it)}`),
        );
        console.log([colors.bold('Who is who?'), ...lines, HOW_TO_ANSWER, ''].join('\n'));
      }
      const points = plural(rubric.total, 'point');
      console.log(
        `Grading ${plural(count, 'student')} on ${plural(rubric.steps.length, 'step')}, out of ${points}.\n`,
      );
    },
    onNote: (note) => console.log(`${yellow(note)}\n`),
    onRow({ student, total }) {
      const place = `${++done}/${count}`.padStart(String(count).length * 2 + 1);
      const late = student.sender?.isLate ? ' (late)' : '';
      console.log(
        `${colors.dim(place)} ${String(total).padStart(7)}  ${oneLine(student.label)}${late}`,
      );
    },
  };
}

function printList(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log(`\n${colors.bold(heading)}\n${lines.join('\n')}`);
}

function troubleLines({ rows, rubric }: ClassResult): string[] {
  return rows.flatMap((row) => {
    const troubles = troublesOf(row, rubric);
    const lines = troubles.slice(0, MOST_TROUBLES_EACH).map(oneLine);
    const more = troubles.length - lines.length;
    if (more > 0) lines.push(`… and ${more} more, in the report.`);
    return lines.length > 0 ? [oneLine(row.student.label), ...lines].join('\n  ') : [];
  });
}

export function printGrades(result: ClassResult & HandedBack, folder: OutFolder): void {
  const { rows, rubric, copies, matching } = result;
  printList('Marks by hand to check', result.handQuestions.map(oneLine));
  printList('To look at', troubleLines(result));
  console.log(`\nThe median is ${median(rows)} of ${plural(rubric.total, 'point')}.`);

  const beside = (name: string): string =>
    path.join(path.dirname(folder.placeOf(names.REPORT) ?? ''), name);
  const list =
    matching &&
    `, as ${matching.list.name} is a list of ${plural(matching.list.people.length, 'name')} and not a site's gradebook`;
  const files: [label: string, file: string | false | undefined, words?: string][] = [
    ['Marks', folder.placeOf(names.GRADES)],
    ['Report', folder.placeOf(names.REPORT)],
    ['Feedback', beside(names.FEEDBACK)],
    ['Upload', folder.placeOf(names.UPLOAD), result.upload],
    [
      'To copy',
      folder.placeOf(names.TO_COPY),
      `has marks and comments to type into a site${list ?? ''}.`,
    ],
    ['Pages', folder.placeOf(names.FEEDBACK_ZIP), result.feedbackZip],
    ['By hand', beside(names.OVERRIDES), 'takes marks and comments of your own.'],
    [
      'Similar',
      copies.length > 0 && folder.placeOf(names.SIMILAR),
      `lists ${copies.length}. The report shows them side by side.`,
    ],
  ];
  for (const [label, file, words] of files)
    if (file) console.log(oneLine(`${`${label}:`.padEnd(11)}${file} ${words ?? ''}`.trimEnd()));

  const warnings = [
    matching &&
      matching.questions.length > 0 &&
      `${unsureWords(matching)} Answer in ${beside(names.WHO_IS_WHO)}`,
    matching && missingWords(matching),
    ...result.warnings,
    ...folder.notes(),
  ];
  for (const warning of warnings) if (warning) console.log(`\n${yellow(warning)}`);
}
