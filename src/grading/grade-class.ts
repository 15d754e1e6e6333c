import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Runner } from '../checker/runner.ts';
import { currentEdition } from '../node/current-edition.ts';
import { disk } from '../node/disk.ts';
import { writeWhole } from '../node/write-whole.ts';
import type { Manifest } from '../workspace/handin.ts';
import { createCopyFinder, findCopies, type Copy, type Prints } from './copies/copies.ts';
import { TOTAL, type ByHand, type Override, type Overrides } from './intake/overrides.ts';
import { personKey, type Student } from './intake/roster.ts';
import type { Mark } from './marking/mark.ts';
import { createMarker, isWorthShowing } from './marking/marks.ts';
import { stepOf, stepsIn, sum, type Rubric } from './marking/rubric.ts';
import { rememberedSubmission } from './node/cache.ts';
import { startGraders } from './node/grader.ts';
import { FEEDBACK } from './node/out-folder.ts';
import { createFeedbackWriter } from './output/feedback-writer.ts';
import { materialsOnDisk } from './node/materials.ts';
import { cellOf, extraOf, type ExtraMark, type GridCell } from './marking/for-report.ts';

/** The little that is kept of a student once their feedback is written. */
export interface Row {
  student: Student;
  manifest?: Manifest;
  total: number;
  /** In the order of the rubric's steps. */
  cells: GridCell[];
  /** Hunts and own features, whether or not they are among the rubric's steps. */
  extras: ExtraMark[];
  notes: string[];
  /** What the instructor gave by hand for the whole. */
  byHand?: Mark['byHand'];
}

export interface ClassResult {
  rows: Row[];
  copies: Copy[];
  /** About the run or the tests, not about a student. */
  warnings: string[];
}

/** Grades on every core, and writes each feedback page as soon as it is known. */
export async function gradeClass(
  roster: Student[],
  rubric: Rubric,
  out: string,
  overrides: Overrides,
  onGraded: (row: Row) => void,
): Promise<ClassResult> {
  mkdirSync(path.join(out, FEEDBACK), { recursive: true });
  const waiting = [...roster.entries()];
  const marker = createMarker(rubric, materialsOnDisk);
  const finder = createCopyFinder(materialsOnDisk);
  const feedback = createFeedbackWriter(materialsOnDisk);
  const rows: Row[] = [];
  const prints: (Prints | undefined)[][] = [];

  async function grade(index: number, student: Student, runner: Runner): Promise<Row> {
    const submission = await rememberedSubmission(student, stepsIn(rubric));
    const given: ByHand = overrides.of.get(student) ?? {};
    const marks = (await marker.mark(submission, runner))
      .map((mark) => ({
        ...mark,
        ...overridden(mark.points, given[mark.step.id]),
      }))
      .filter((mark) => isWorthShowing(mark, rubric));
    const { points: total, byHand } = overridden(
      sum(marks.map((mark) => mark.points)),
      given[TOTAL],
    );
    const { manifest } = submission;
    const notes = [...student.notes, ...submission.notes];
    await feedback.write({ student, notes, total, byHand }, marks, (page) =>
      writeWhole(path.join(out, FEEDBACK, student.page), page),
    );
    prints[index] = await Promise.all(marks.map(finder.printsOf));
    const cells = marks.slice(0, rubric.steps.length).map(cellOf);
    const extras = marks.filter(({ step }) => !stepOf(step)).map(extraOf);
    return { student, manifest, notes, total, byHand, cells, extras };
  }

  async function takeTurns(runner: Runner): Promise<void> {
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [index, student] = next;
        rows[index] = await grade(index, student, runner);
        onGraded(rows[index]);
      }
    } finally {
      // After an error, the others finish their student and take no more.
      waiting.length = 0;
    }
  }

  const { runners, warning } = await startGraders(Math.min(availableParallelism(), roster.length));
  // Two students share a runner, so that it has work while one's zip is read or page is written.
  const lanes = await Promise.allSettled([...runners, ...runners].map(takeTurns));
  for (const runner of runners) runner.close();
  for (const lane of lanes) if (lane.status === 'rejected') throw lane.reason;
  await feedback.finish();
  noteTwins(rows);
  noteEditions(rows);
  return {
    rows,
    copies: findCopies(prints, stepsIn(rubric)),
    warnings: [...(warning ? [warning] : []), ...marker.warnings, ...overrides.notes],
  };
}

function overridden(
  earned: number,
  { mark, comment }: Override = {},
): Pick<Mark, 'points' | 'byHand'> {
  if (mark === undefined && !comment) return { points: earned };
  return {
    points: mark ?? earned,
    byHand: { earned: mark === undefined ? undefined : earned, comment },
  };
}

/** Which of a student's two entries counts is for the instructor to say. */
function noteTwins(rows: Row[]): void {
  const keys = rows.map(({ student, manifest }) =>
    [student.name, manifest?.name ?? student.name].map(personKey),
  );
  for (const [index, row] of rows.entries()) {
    const twin = rows.find(
      (other, at) =>
        at !== index &&
        !(other.student.sender && row.student.sender) &&
        keys[at].some((it) => keys[index].includes(it)),
    );
    if (twin)
      row.notes.push(`This may be the same student as ${twin.student.name}. Each has a row.`);
  }
}

/** On an older handout, a step can pass at home and lose marks here. */
function noteEditions(rows: Row[]): void {
  const current = currentEdition(disk);
  const isKnown = rows.some(({ manifest }) => manifest?.handout);
  for (const { manifest, notes } of rows) {
    const { handout } = manifest ?? {};
    const part = (['tests', 'lessons'] as const).find(
      (it) => handout && handout[it] !== current[it],
    );
    if (handout && part)
      notes.push(
        `This came from the handout of ${handout.madeOn} (${handout[part].slice(0, 6)}), which is not the current one: its ${part} differ from yours.`,
      );
    if (manifest && !handout && isKnown)
      notes.push('This does not say which handout it came from. It may be an older one.');
  }
}

/** Everything about one student that the instructor should look at, one line each. */
export function troublesOf({ notes, cells }: Row, { steps }: Rubric): string[] {
  const problems = cells.flatMap(({ problem }, at) =>
    problem ? `${steps[at].id}: ${problem}` : [],
  );
  return [...notes, ...problems];
}
