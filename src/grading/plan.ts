// Reads and checks all that the teacher gave, so that bad input stops a run before it writes anything.
import { InputError } from '../base/input-error.ts';
import { readSettings } from '../workspace/files.ts';
import type { Store } from '../workspace/store.ts';
import { readMarkedWork, type Parts, type Remembered } from './by-hand/marked-work.ts';
import { readOverrides, TOTAL, type Overrides } from './by-hand/overrides.ts';
import { MARKED_WORK, OVERRIDES, WHO_IS_WHO } from './file-names.ts';
import type { Entry } from './intake/entry.ts';
import { readRoster } from './intake/roster.ts';
import { readServedClass } from './intake/served-class.ts';
import type { Student } from './intake/student.ts';
import { rememberedSubmission, type Submission } from './intake/submission.ts';
import type { Materials } from './marking/materials.ts';
import { createRubric, EXTRAS, stepsIn, type Rubric } from './marking/rubric.ts';
import { stepsInGrades } from './output/csv.ts';
import { readRequest } from './request.ts';
import { decodeSheet, type SheetText } from './sheets/sheet.ts';
import { findTeamsDownload } from './sites/teams.ts';
import type { Target } from './sites/upload.ts';
import { readAnswers, type Answers } from './who/answers.ts';
import { arrangeAsListed } from './who/as-listed.ts';
import { readClassList } from './who/class-list.ts';
import { matchStudents, type Matching } from './who/match.ts';

/** What a teacher asks to have graded. */
export interface Job {
  /** What the class is called. */
  title: string;
  /** The files and folders at the top of the class. */
  entries: Entry[];
  /** A site's gradebook, or any list of names. */
  list?: { name: string; bytes: Uint8Array };
  /** The steps to grade, and the titles that a `ChoiceNeeded` offered. */
  words?: string[];
}

export interface Plan {
  courseTitle: string;
  students: Student[];
  rubric: Rubric;
  matching?: Matching;
  answers: Answers;
  target?: Target;
  overrides: Overrides;
  /** The points of each part that counts, by its id. An extra with 0 takes a bonus. */
  worth: Map<string, number>;
  markedWork: Map<string, Remembered>;
  /** What the last run graded, for a folder of grades that has no marked-work.json. */
  gradedBefore: Parts;
  notes: string[];
  submissionOf(this: void, student: Pick<Student, 'entries' | 'isInOrder'>): Promise<Submission>;
}

function checkIsClass({ title, entries }: Job): void {
  const names = entries.map(({ name }) => name);
  if (names.includes('exercises') && names.some((it) => /^(package|handin)\.json$/.test(it)))
    throw new InputError(
      `${title} is one project, not a class. Name a folder with one entry for each student.`,
    );
}

export async function readPlan(
  job: Job,
  host: Materials & { out: Pick<Store, 'read'> },
): Promise<Plan> {
  async function teachersFile(name: string): Promise<SheetText | undefined> {
    const bytes = host.out.read(name);
    return bytes && decodeSheet(name, bytes);
  }
  checkIsClass(job);
  const list = job.list && readClassList(await decodeSheet(job.list.name, job.list.bytes));
  const { others, ...served } = await readServedClass(host.store, job.entries);
  const download = findTeamsDownload(others);
  const {
    steps,
    target,
    assignment = '',
  } = readRequest(job.words ?? [], list?.book, download?.assignments);
  const settings = readSettings(host.store);
  const rubric = createRubric(settings, steps);
  const submissionOf: Plan['submissionOf'] = ({ entries, isInOrder }) =>
    rememberedSubmission(host, entries, stepsIn(rubric), isInOrder);

  const answers = readAnswers(await teachersFile(WHO_IS_WHO));
  const answered = answers.rows.flatMap(({ handin, student }) => (student ? handin : []));
  const { students, notes } = await readRoster(
    { entries: others, served, teams: download && { download, assignment } },
    {
      people: list?.people ?? [],
      columns: list?.book?.columns ?? [],
      manifestOf: async (entries) => (await submissionOf({ entries, isInOrder: false })).manifest,
      isSettled: ({ name }) => answered.includes(name.normalize('NFC').replace(/\.zip$/i, '')),
    },
  );
  if (students.length === 0) throw new InputError(`There are no submissions in ${job.title}.`);
  const matching =
    list &&
    (await matchStudents(students, list, answers, async (it) => (await submissionOf(it)).manifest));
  for (const [{ sender }, people] of matching?.people ?? [])
    if (sender && people.some(({ isLate }) => isLate)) sender.isLate = true;
  if (matching) arrangeAsListed(students, matching);

  // When steps are named, an extra counts only if it is named too.
  const counted = steps.length > 0 ? rubric.steps : [...rubric.steps, ...EXTRAS];
  const worth = new Map(counted.map(({ id }) => [id, rubric.points[id]]));
  const overrides = readOverrides(await teachersFile(OVERRIDES), {
    students,
    matching,
    worth: new Map([...worth, [TOTAL, rubric.total]]),
  });
  const markedWork = readMarkedWork(host.out.read(MARKED_WORK));
  const before = markedWork.size === 0 && overrides.of.size > 0 ? stepsInGrades(host.out) : [];
  const gradedBefore: Parts = Object.fromEntries(
    before.map((id) => [id, [settings.points[id] ?? 0, '']]),
  );
  return {
    courseTitle: settings.title ?? 'Snake Workshop',
    students,
    rubric,
    matching,
    answers,
    target,
    overrides,
    worth,
    markedWork,
    gradedBefore,
    notes,
    submissionOf,
  };
}
