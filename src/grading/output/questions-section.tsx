// What only the teacher can settle. The report and the terminal both begin with it.
import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { ClassResult, Row } from '../result.ts';
import { HOW_TO_ANSWER } from '../who/answers.ts';
import type { Matching, Question } from '../who/match.ts';
import { sentBy } from './mark-in-words.ts';
import { linkTo } from './report-grid.tsx';

export function headcount({ rows, matching }: ClassResult): string {
  if (!matching) return plural(rows.length, 'student');
  const found = [...matching.people.values()].flat().length;
  return `${found} of ${plural(matching.list.people.length, 'student')}`;
}

export function unsureWords({ questions, list }: Matching): string {
  const count = plural(questions.length, 'hand-in');
  return `${count} matched no row of ${list.name} for sure, so no mark is filled in for ${questions.length === 1 ? 'it' : 'them'}.`;
}

/** Follows the hand-in's name. */
export function questionWords({ why, row }: Question): string {
  return `${why}.${row.likeliest ? ` Likeliest: ${row.likeliest}.` : ''}`;
}

export function missingWords({ missing, questions, labels, list }: Matching): string | undefined {
  if (missing.length === 0) return undefined;
  const names = missing.map((it) => labels.get(it)).join('; ');
  const hasUnknown = questions.some(({ likely }) => likely.length !== 1);
  const doubt = hasUnknown ? ' One of the hand-ins that matched no row may be theirs.' : '';
  return `Sent nothing${list.book ? ', so their cells are as they were' : ''}: ${names}.${doubt}`;
}

export function noWorkNote(rows: Row[]): JSX.Element | undefined {
  const names = rows
    .filter(({ hasNoWork }) => hasNoWork)
    .map(({ student }) =>
      sentBy(student).startsWith(student.label)
        ? sentBy(student)
        : `${student.label} (${sentBy(student)})`,
    );
  if (names.length === 0) return undefined;
  return (
    <p class="note no-work">
      No work was found in what came from <b>{names.join('; ')}</b>, so the mark is 0. Ask for it
      again: their feedback says how to hand in.
    </p>
  );
}

export function questionsSection({ rows, matching, handQuestions }: ClassResult): JSX.Element {
  const missing = matching && missingWords(matching);
  const questions = rows.flatMap((row) => {
    const question = matching?.questions.find(({ student }) => student === row.student);
    return question ? (
      <li>
        <a href={linkTo(row)}>{row.student.label}</a> {questionWords(question)}
      </li>
    ) : (
      []
    );
  });
  return (
    <>
      {matching && questions.length > 0 && (
        <section class="note questions">
          <h2 id="who-is-who">Who is who?</h2>
          <p>{unsureWords(matching)}</p>
          <ul>{questions}</ul>
          <p>{HOW_TO_ANSWER}</p>
        </section>
      )}
      {handQuestions.length > 0 && (
        <section class="note questions">
          <h2>Marks by hand to check</h2>
          <ul>
            {handQuestions.map((it) => (
              <li>{it}</li>
            ))}
          </ul>
        </section>
      )}
      {noWorkNote(rows)}
      {missing && <p class="note">{missing}</p>}
    </>
  );
}
