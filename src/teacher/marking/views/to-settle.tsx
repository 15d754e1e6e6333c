// What only the teacher can settle: whose a hand-in is, who has sent nothing, and marks whose work has changed.
import type { JSX } from 'preact';
import { TOTAL } from '../../../grading/by-hand/overrides.ts';
import { lastingName, type Student } from '../../../grading/intake/student.ts';
import { AND, NOBODY } from '../../../grading/who/answers.ts';
import type { Matching, Question } from '../../../grading/who/match.ts';
import { once } from '../../../ui/once.ts';
import { giveByHand, handMarkOf, letStand } from '../by-hand.ts';
import { changeRecord, record } from '../keeping/classes.ts';
import { marked, type MarkedStudent } from '../running/marked.ts';
import { openCell } from './open-cell.ts';

function answer(
  { row, student }: Pick<Question, 'student'> & Partial<Question>,
  name: string,
): void {
  const { likeliest = '', why = '', signed = '' } = row ?? {};
  const handin = lastingName(student);
  void changeRecord(({ answers }) => ({
    answers: [
      ...answers.filter((it) => it.handin !== handin),
      { handin, student: name, likeliest, why, signed },
    ],
  }));
}

function WhoIsIt({ question, matching }: { question: Question; matching: Matching }): JSX.Element {
  const { student, why, likely } = question;
  const { labels, list, people } = matching;
  const taken = new Set([...people.values()].flat());
  const names = (isTaken: boolean): JSX.Element[] =>
    list.people
      .filter((it) => taken.has(it) === isTaken)
      .map((it) => <option>{labels.get(it)}</option>);
  return (
    <li>
      <span>
        <button class="link" onClick={() => (openCell.value = { name: student.name, part: TOTAL })}>
          {student.label}
        </button>{' '}
        {why === 'is in no row' ? 'is not in the list' : why}.
      </span>
      {likely.map((it) => (
        <button onClick={once(() => answer(question, labels.get(it) ?? it.name))}>
          It is {labels.get(it)}
        </button>
      ))}
      <select
        aria-label={`Whose is ${student.label}?`}
        value=""
        onChange={(event) => answer(question, event.currentTarget.value)}
      >
        <option value="">{likely.length > 0 ? 'Someone else…' : 'Whose is it?'}</option>
        <optgroup label="No hand-in yet">{names(false)}</optgroup>
        <optgroup label="Has a hand-in">{names(true)}</optgroup>
      </select>
      <button onClick={once(() => answer(question, NOBODY))}>Not in this class</button>
    </li>
  );
}

/** For a pair or a group who handed in one piece of work. Each of them gets its mark. */
export function AddPartner({ name }: Pick<Student, 'name'>): JSX.Element | null {
  const matching = marked.value?.plan.matching;
  const [student, people] = [...(matching?.people ?? [])].find(([it]) => it.name === name) ?? [];
  if (!matching?.missing.length || !student || !people?.length) return null;
  const names = people.map((it) => matching.labels.get(it));
  return (
    <select
      aria-label="Worked with"
      value=""
      onChange={(event) => answer({ student }, [...names, event.currentTarget.value].join(AND))}
    >
      <option value="">Worked with…</option>
      {matching.missing.map((it) => (
        <option>{matching.labels.get(it)}</option>
      ))}
    </select>
  );
}

function changedWork({ row: { student, toCheck = [] } }: MarkedStudent): JSX.Element[] {
  return toCheck.map(({ part, words }) => (
    <li key={`${student.name} ${part}`}>
      <span>
        <button class="link" onClick={() => (openCell.value = { name: student.name, part })}>
          {student.label}
        </button>
        's {words}
      </span>
      <button onClick={once(() => void letStand(student, part))}>It stands</button>
      <button
        onClick={once(() => giveByHand({ student: handMarkOf(student, part).student, part }))}
      >
        Remove it
      </button>
    </li>
  ));
}

export function ToSettle(): JSX.Element | null {
  const { plan, students = [] } = marked.value ?? {};
  const { matching } = plan ?? {};
  const absent = record.value?.absent ?? [];
  const missing = (matching?.missing ?? [])
    .map((it) => matching?.labels.get(it) ?? it.name)
    .filter((it) => !absent.includes(it));
  const changed = students.flatMap(changedWork);
  const questions = matching?.questions ?? [];
  if (questions.length + missing.length + changed.length === 0) return null;
  const expectNothing = (names: string[]): void =>
    void changeRecord((old) => ({ absent: [...old.absent, ...names] }));
  return (
    <section class="note to-settle" aria-labelledby="to-settle">
      <h2 id="to-settle">To settle first</h2>
      <ul>
        {matching &&
          questions.map((it) => (
            <WhoIsIt key={it.student.name} question={it} matching={matching} />
          ))}
        {missing.length > 0 && (
          <li>
            <span>
              Nothing has come from <b>{missing.join('; ')}</b>.
            </span>
            <button onClick={once(() => expectNothing(missing))}>
              Leave {missing.length > 1 ? 'their marks' : 'the mark'} empty
            </button>
          </li>
        )}
        {changed}
      </ul>
    </section>
  );
}

/** The answers that have been given, each with a way back. */
export function Settled(): JSX.Element | null {
  const { answers = [], absent = [] } = record.value ?? {};
  const matching = marked.value?.plan.matching;
  const stillMissing =
    matching?.missing
      .map((it) => matching.labels.get(it) ?? '')
      .filter((it) => absent.includes(it)) ?? [];
  if (!matching || answers.length + stillMissing.length === 0) return null;
  const undo = (handin: string): void =>
    void changeRecord((old) => ({ answers: old.answers.filter((it) => it.handin !== handin) }));
  return (
    <>
      <h2>Settled by you</h2>
      <ul>
        {answers.map(({ handin, student }) => (
          <li key={handin}>
            {handin} is {student === NOBODY ? 'not in this class' : `from ${student}`}.{' '}
            <button
              class="link"
              aria-label={`Undo the answer for ${handin}`}
              onClick={() => undo(handin)}
            >
              Undo
            </button>
          </li>
        ))}
        {stillMissing.length > 0 && <li>Nothing has come from {stillMissing.join('; ')}.</li>}
      </ul>
    </>
  );
}
