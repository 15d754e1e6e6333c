// One student, from their files to their row and their feedback page.
import type { Runner } from '../checker/runner.ts';
import { digestOf, reviewByHand, type Parts, type Reviewed } from './by-hand/marked-work.ts';
import { TOTAL, type Override } from './by-hand/overrides.ts';
import type { CopyFinder, Prints } from './copies/copies.ts';
import { FEEDBACK } from './file-names.ts';
import type { Host } from './host.ts';
import { lastingName, type Student } from './intake/student.ts';
import { cellOf, extraOf } from './marking/for-report.ts';
import type { Mark } from './marking/mark.ts';
import { isWorthShowing, type Marker } from './marking/marks.ts';
import { stepOf, sum } from './marking/rubric.ts';
import type { FeedbackWriter } from './output/feedback-writer.ts';
import { feedbackText, noWorkWords } from './output/mark-in-words.ts';
import type { Plan } from './plan.ts';
import type { Row } from './result.ts';

/** What all the students of one run share. */
export interface Run {
  plan: Plan;
  host: Host;
  marker: Marker;
  finder: CopyFinder;
  feedback: FeedbackWriter;
}

export interface GradedStudent extends Pick<Reviewed, 'remembered'> {
  row: Row;
  /** In the order of the marks. */
  prints: (Prints | undefined)[];
  /** Their feedback, if their site must have it as plain text. */
  text?: string;
}

/** What a mark by hand would be given for. */
function partsOf(marks: Mark[], worth: Plan['worth']): Parts {
  const parts: Parts = {};
  for (const { step, work, inventions } of marks) {
    const points = worth.get(step.id);
    const files = inventions?.flatMap((it) => it.files) ?? [work];
    const texts = files.map((file) => (file && 'text' in file ? file.text.trim() : ''));
    if (points !== undefined) parts[step.id] = [points, digestOf(texts.join('\0'))];
  }
  return parts;
}

/** `earned` is what the tests gave, and `points` what counts unless a mark is given. */
function overridden(
  points: number,
  earned: number,
  given?: Override,
): Pick<Mark, 'points' | 'byHand'> {
  if (!given) return { points };
  const { mark, comment } = given;
  return {
    points: mark ?? points,
    byHand: { earned: mark === undefined ? undefined : earned, comment },
  };
}

export async function gradeStudent(
  student: Student,
  runner: Runner,
  { plan, host, marker, finder, feedback }: Run,
): Promise<GradedStudent> {
  const { rubric } = plan;
  const submission = await plan.submissionOf(student);
  const tested = await marker.mark(submission, runner);

  const name = lastingName(student);
  const {
    counted,
    questions: toCheck,
    remembered,
    notes: changes,
  } = reviewByHand(
    plan.overrides.of.get(student) ?? new Map(),
    partsOf(tested, plan.worth),
    plan.markedWork.get(name) ?? { name, graded: plan.gradedBefore, byHand: {} },
  );
  const marks = tested
    .map((mark) => ({
      ...mark,
      ...overridden(mark.points, mark.points, counted.get(mark.step.id)),
    }))
    .filter((mark) => isWorthShowing(mark, rubric));
  const pointsOf = (all: Mark[]): number => sum(all.map(({ points }) => points));
  const { points: total, byHand } = overridden(
    pointsOf(marks),
    pointsOf(tested),
    counted.get(TOTAL),
  );

  const notes = [...student.notes, ...submission.notes];
  const hasNoWork = submission.work.size === 0 && total === 0 && byHand?.earned === undefined;
  const whole = {
    courseTitle: plan.courseTitle,
    student,
    notes: [...(hasNoWork ? [noWorkWords(student)] : []), ...notes, ...changes],
    total,
    byHand,
    hasNoWork,
  };
  await feedback.write(whole, marks, (page) => host.out.write(`${FEEDBACK}/${student.page}`, page));
  // A total by hand settles which upload counts.
  const isInDoubt = submission.isInDoubt && byHand?.earned === undefined;
  if (isInDoubt)
    notes.push(
      'Which upload is the later? Its mark is not filled in until you remove the other, or give a total by hand.',
    );
  const cells = marks.slice(0, rubric.steps.length).map(cellOf);
  const extras = marks.filter(({ step }) => !stepOf(step)).map(extraOf);
  const { manifest } = submission;
  const row = {
    student,
    manifest,
    isInDoubt,
    hasNoWork,
    notes,
    total,
    byHand,
    cells,
    extras,
    toCheck,
  };
  host.onRow?.(row, marks);
  return {
    row,
    prints: await Promise.all(marks.map(finder.printsOf)),
    text: student.sender?.feedback?.form === 'text' ? feedbackText(whole, marks) : undefined,
    remembered,
  };
}
