// Matches hand-ins with the rows of a class list. What is not sure becomes a question, and is not matched.
import { quote } from '../../base/input-error.ts';
import type { Manifest } from '../../workspace/handin.ts';
import { WHO_IS_WHO } from '../file-names.ts';
import { groupedBy } from '../intake/repeats.ts';
import { lastingName, studentsCalled, type Student } from '../intake/student.ts';
import { tidied } from '../sheets/sheet.ts';
import type { Person } from '../sites/site.ts';
import { NOBODY, YES, type Answer, type Answers } from './answers.ts';
import { claimOf, likeliest, peopleNamed, peopleWithLogin, type Claim } from './claims.ts';
import type { ClassList } from './class-list.ts';
import { personKey, wordsOf } from './names.ts';

/** A + joins a group's names, unless it is part of an email address. */
const BETWEEN_NAMES = /\+(?![^\s+]*@)/;

export interface Question {
  student: Student;
  /** Finishes a sentence that begins with the hand-in's name. */
  why: string;
  /** The likeliest row, or a few that are equally likely. */
  likely: Person[];
  /** The row of who-is-who.csv that asks it. */
  row: Answer;
  /** True if the file has that row already. */
  isAsked: boolean;
}

export interface Matching {
  list: ClassList;
  /** Several for a group, and none for a hand-in that the teacher says is nobody's. Absent if unsure. */
  people: Map<Student, Person[]>;
  questions: Question[];
  /** Those from whom no work came, unless a question's hand-in turns out to be theirs. */
  missing: Person[];
  /** For each person, a name that tells them from their namesakes. */
  labels: Map<Person, string>;
}

function labelsOf(people: Person[]): Map<Person, string> {
  const namesakes = groupedBy(people, ({ name }) => wordsOf(name).sort().join());
  return new Map(
    namesakes.flatMap((same) => {
      const ids = same.map(({ id, logins }) => logins[0] ?? id);
      const hasIds = new Set(ids.filter(Boolean)).size === same.length;
      return same.map((it, at) => [
        it,
        same.length > 1 ? `${it.name} (${hasIds ? ids[at] : at + 1})` : it.name,
      ]);
    }),
  );
}

/** The rows that a name in who-is-who.csv fits. */
function peopleMeant(name: string, labels: Map<Person, string>): Person[] {
  const people = [...labels.keys()];
  const labelled = people.filter((it) => tidied(labels.get(it)) === tidied(name));
  if (labelled.length > 0) return labelled;
  // A namesake may have left the class since the label was written.
  const [, plain, id] = /^(.+) \((.+)\)$/.exec(name) ?? [];
  if (id) return peopleWithLogin(id, peopleNamed(plain, people));
  return [...new Set([...peopleWithLogin(name, people), ...peopleNamed(name, people)])];
}

/** `undefined` until one of a hand-in's rows is answered. */
function claimOfAnswers(rows: Answers['rows'], labels: Map<Person, string>): Claim | undefined {
  const answered = rows.filter(({ student }) => student);
  if (answered.length === 0) return undefined;
  const people = new Set<Person>();
  for (const { student, likeliest: offered, number } of answered) {
    const said = wordsOf(student).join(' ');
    const answer = said === YES ? offered : student;
    const unusable = (why: string, near: Person[] = []): Claim => ({
      why: `has the answer ${quote(student)} in row ${number} of ${WHO_IS_WHO}, which ${why}`,
      near,
    });
    if (said === NOBODY) {
      if (answered.length > 1) return unusable('another row contradicts');
      continue;
    }
    for (const name of answer.split(BETWEEN_NAMES)) {
      const found = peopleMeant(name.trim(), labels);
      if (found.length !== 1)
        return unusable(found.length > 1 ? 'fits several students' : 'names no one student', found);
      people.add(found[0]);
    }
  }
  return { people: [...people] };
}

export async function matchStudents(
  students: Student[],
  list: ClassList,
  answers: Answers,
  manifestOf: (student: Student) => Promise<Manifest | undefined>,
): Promise<Matching> {
  const labels = labelsOf(list.people);
  const namesakes = new Set(
    groupedBy(students, ({ name }) => personKey(name))
      .filter((it) => it.length > 1)
      .flat(),
  );

  /** Namesakes' files may change places in the next download, so their times are part of it. */
  async function signatureOf(student: Student): Promise<string> {
    const manifest = student.sender ? undefined : await manifestOf(student);
    if (!manifest) return '';
    return namesakes.has(student) ? `${manifest.name} at ${manifest.madeAt}` : manifest.name;
  }

  const rowsOf = new Map<Student, Answers['rows']>();
  for (const row of answers.rows) {
    const [student, other] = studentsCalled(row.handin, students);
    if (!student || other) continue;
    const isCurrent = !row.signed || tidied(row.signed) === tidied(await signatureOf(student));
    if (isCurrent) rowsOf.set(student, [...(rowsOf.get(student) ?? []), row]);
  }

  const claims = new Map<Student, Claim>();
  const settled = new Set<Student>();
  const claimants = new Map<Person, Student[]>();
  for (const student of students) {
    const answered = claimOfAnswers(rowsOf.get(student) ?? [], labels);
    const claim =
      answered ?? (await claimOf(student, list, async () => (await manifestOf(student))?.name));
    claims.set(student, claim);
    if (answered) settled.add(student);
    for (const person of 'people' in claim ? claim.people : [])
      claimants.set(person, [...(claimants.get(person) ?? []), student]);
  }

  // A row takes one mark. The teacher's answer goes before any other claim.
  for (const [person, rivals] of claimants) {
    for (const student of rivals) {
      const rival = rivals.find(
        (it) => it !== student && (settled.has(it) || !settled.has(student)),
      );
      const why = `fits row ${person.number}, and so does ${rival?.name}`;
      if (rival) claims.set(student, { why, near: [person] });
    }
  }

  const people = new Map<Student, Person[]>();
  for (const [student, claim] of claims) if ('people' in claim) people.set(student, claim.people);
  const taken = new Set([...people.values()].flat());
  const questions: Question[] = [];
  for (const [student, claim] of claims) {
    if ('people' in claim) continue;
    const names = [student.name, (await manifestOf(student))?.name ?? ''];
    const likely = likeliest(names, claim.near, taken, list.people);
    const row = {
      handin: lastingName(student),
      student: '',
      likeliest: likely.map((it) => labels.get(it)).join(' or '),
      why: `It ${claim.why}.`,
      signed: await signatureOf(student),
    };
    // `yes` means the name that stands in the file, so that one is shown.
    const [asked] = rowsOf.get(student) ?? [];
    questions.push({
      student,
      why: claim.why,
      likely,
      row: asked?.likeliest ? asked : row,
      isAsked: Boolean(asked),
    });
  }
  const mayHaveSent = new Set(
    questions.flatMap(({ likely }) => (likely.length === 1 ? likely : [])),
  );
  const missing = list.people.filter((it) => !taken.has(it) && !mayHaveSent.has(it));
  return { list, people, questions, missing, labels };
}
