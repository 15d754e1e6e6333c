// Marks and short comments for a site that takes no upload, such as Google Classroom or Teams.
import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import { TO_COPY } from '../file-names.ts';
import { isBegun } from '../marking/mark.ts';
import { nameOf, type Rubric } from '../marking/rubric.ts';
import type { ClassResult, Row } from '../result.ts';
import { csvOf } from '../sheets/write-csv.ts';
import { noWorkWords } from './mark-in-words.ts';

const MOST_STEPS_NAMED = 3;

interface Line {
  name: string;
  /** Absent for someone from whom nothing surely came. */
  mark?: number;
  comment: string;
}

function shortComment(row: Row, { steps }: Rubric): string {
  const { cells, extras, byHand } = row;
  const marks = cells.map((cell, at) => ({ ...cell, step: steps[at] }));
  const passed = marks.filter(({ outcome }) => outcome === 'passed');
  const toFix = marks.filter((it) => isBegun(it) && !passed.includes(it));
  const listed = (words: string, some: typeof marks): string | false => {
    const named = some.slice(0, MOST_STEPS_NAMED).map(({ step }) => nameOf(step));
    const more = some.length > named.length ? ` and ${some.length - named.length} more` : '';
    return some.length > 0 && `${words} ${named.join(', ')}${more}.`;
  };
  const comments = [...marks, ...extras.filter(({ step }) => !steps.includes(step))].map(
    (it) => it.byHand?.comment && `${nameOf(it.step)}: ${it.byHand.comment}`,
  );
  const progress = [
    `${passed.length} of ${plural(marks.length, 'step')} passed.`,
    listed('Look again at', toFix),
    listed(
      'Still to do:',
      marks.filter((it) => !isBegun(it)),
    ),
  ];
  const sentences = [
    ...(row.hasNoWork ? [noWorkWords(row.student)] : progress),
    byHand?.comment,
    ...comments,
  ];
  return sentences.filter(Boolean).join(' ').replaceAll(/\s+/g, ' ');
}

/** In the order of the class list, if there is one, with a line for everyone in it. */
function linesOf({ rows, rubric, matching }: ClassResult): Line[] {
  const lineOf = (name: string, row?: Row): Line =>
    !row || row.isInDoubt
      ? { name, comment: '' }
      : {
          name,
          mark: row.total,
          comment: shortComment(row, rubric),
        };
  if (!matching) return rows.map((row) => lineOf(row.student.label, row));
  const rowOf = new Map(
    rows.flatMap((row) => (matching.people.get(row.student) ?? []).map((it) => [it, row])),
  );
  return matching.list.people.map((it) =>
    lineOf(matching.labels.get(it) ?? it.name, rowOf.get(it)),
  );
}

export function toCopyCsv(result: ClassResult): string {
  const lines = linesOf(result).map(({ name, mark = '', comment }) => [name, mark, comment]);
  return csvOf([['student', 'mark', 'comment'], ...lines]);
}

/** `toCopy` shows a mark or a comment so that it is easy to take. */
export function toCopyTable(
  result: ClassResult,
  toCopy: (text: string) => JSX.Element,
): JSX.Element {
  return (
    <div class="card to-copy">
      <table>
        <tr>
          {['Student', `Of ${result.rubric.total}`, 'Comment'].map((it) => (
            <th scope="col">{it}</th>
          ))}
        </tr>
        {linesOf(result).map(({ name, mark, comment }) => (
          <tr>
            <th scope="row">{name}</th>
            <td>{toCopy(String(mark ?? ''))}</td>
            <td>{toCopy(comment)}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

export function toCopySection(result: ClassResult): JSX.Element {
  return (
    <section class="for-screen">
      <h2 id="to-copy">Marks to copy</h2>
      <p class="quiet">
        For a site where marks are typed in, such as Google Classroom. One click selects a mark or a
        comment. {TO_COPY} has the same.
      </p>
      {toCopyTable(result, (text) => (
        <span>{text}</span>
      ))}
    </section>
  );
}
