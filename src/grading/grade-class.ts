// The grader: from a class's entries, the course's store and runners, to the files of the grades.
// Only the folder node/ knows of a disk, so the same function runs in a command and in a page.
import type { Runner } from '../checker/runner.ts';
import { markedWorkText, wordsAbout } from './by-hand/marked-work.ts';
import { COLUMNS } from './by-hand/overrides.ts';
import { remembering } from './cache.ts';
import { createCopyFinder, findCopies } from './copies/copies.ts';
import * as names from './file-names.ts';
import { gradeStudent, type GradedStudent, type Run } from './grade-student.ts';
import type { Host } from './host.ts';
import { noteEditions } from './intake/editions.ts';
import { createMarker } from './marking/marks.ts';
import { stepsIn } from './marking/rubric.ts';
import { gradesCsv, similarCsv } from './output/csv.ts';
import { createFeedbackWriter, EMPTY_PAGES } from './output/feedback-writer.ts';
import { handBack, type HandedBack } from './output/hand-back.ts';
import { reportPage } from './output/report-page.tsx';
import { readPlan, type Job } from './plan.ts';
import type { ClassResult } from './result.ts';
import { csvOf } from './sheets/write-csv.ts';
import { withAnswers } from './who/answers.ts';
import { areTeammates, noteWhoIsWho } from './who/notes.ts';

/** Grades on every runner at once. The result is in the order of the students. */
async function gradeStudents(run: Run): Promise<GradedStudent[]> {
  const { plan, host } = run;
  const waiting = [...plan.students.entries()];
  const graded: GradedStudent[] = [];

  const errors: unknown[] = [];

  /** After an error, the others finish their student and take no more. */
  async function takeTurns(runner: Runner, most = Infinity): Promise<void> {
    try {
      for (let turn = 0; turn < most && errors.length === 0; turn++) {
        const next = waiting.shift();
        if (!next) return;
        host.signal?.throwIfAborted();
        const [index, student] = next;
        graded[index] = await gradeStudent(student, runner, run);
      }
    } catch (error) {
      errors.push(error);
    }
  }

  async function keepBusy(runner: Runner): Promise<void> {
    // The first student has the runner alone, so that the first rows come soon.
    await takeTurns(runner, 1);
    // Then two share it, so that it has work while one's zip is read or page is written.
    await Promise.all([takeTurns(runner), takeTurns(runner)]);
  }

  await Promise.all(host.runners.map((runner) => keepBusy(remembering(runner, host.cache))));
  if (errors.length > 0) throw errors[0];
  await run.feedback.finish();
  return graded;
}

function resultOf(graded: GradedStudent[], { plan, host, marker }: Run): ClassResult {
  const { rubric, matching } = plan;
  const rows = graded.map(({ row }) => row);
  noteWhoIsWho(rows, matching);
  const editions = noteEditions(rows, host.edition);
  const copies = findCopies(
    graded.map(({ prints }) => prints),
    stepsIn(rubric),
  ).filter(
    ({ student, other }) =>
      other === undefined || !areTeammates(rows[student], rows[other], matching),
  );
  return {
    rubric,
    rows,
    copies,
    matching,
    handQuestions: rows.flatMap(({ student, toCheck = [] }) =>
      toCheck.map((it) => wordsAbout(student.label, it)),
    ),
    warnings: [
      ...(host.warnings ?? []),
      ...marker.warnings,
      ...editions,
      ...plan.overrides.notes,
      ...plan.notes,
    ],
  };
}

/** Rejects with an `InputError` for bad input, before anything is written. */
export async function gradeClass(job: Job, host: Host): Promise<ClassResult & HandedBack> {
  const { out } = host;
  const plan = await readPlan(job, host);
  host.onStart?.(plan);
  // Written at once, as the teacher may begin to answer while the class is graded.
  const asked = plan.matching?.questions.flatMap(({ row, isAsked }) => (isAsked ? [] : row)) ?? [];
  if (asked.length > 0) out.write(names.WHO_IS_WHO, withAnswers(plan.answers, asked));

  const run: Run = {
    plan,
    host,
    marker: createMarker(plan.rubric, host),
    finder: createCopyFinder(host),
    feedback: host.skipsPages ? EMPTY_PAGES : createFeedbackWriter(host),
  };
  const graded = await gradeStudents(run);
  const result = resultOf(graded, run);
  out.write(names.GRADES, gradesCsv(result));
  for (const { remembered } of graded) plan.markedWork.set(remembered.name, remembered);
  out.write(names.MARKED_WORK, markedWorkText(plan.markedWork));
  if (!out.read(names.OVERRIDES)) out.write(names.OVERRIDES, csvOf([COLUMNS]));
  const { handedBack, notes } = await handBack(
    out,
    result,
    graded.map(({ text }) => text),
    plan.target,
  );
  result.warnings.push(...notes);
  out.write(names.SIMILAR, similarCsv(result));
  out.write(
    names.REPORT,
    host.skipsPages
      ? ''
      : await reportPage(host.store, job.title, result, run.finder, plan.submissionOf),
  );
  return { ...result, ...handedBack };
}
