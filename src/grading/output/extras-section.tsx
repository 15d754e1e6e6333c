import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { Row } from '../result.ts';
import { isBegun, outcomeOf, OUTCOMES } from '../marking/mark.ts';
import { EXTRAS, type Rubric } from '../marking/rubric.ts';
import { linkTo } from './report-grid.tsx';
import { findingList, invention } from './results.tsx';

export const hasExtras = (row: Row): boolean =>
  row.extras.some((it) => isBegun(it) || it.inventions);

/** Each student's hunts, and the code and results of their own features. */
export function extrasSection(
  all: Row[],
  { points }: Rubric,
  howToMark = 'add a row to overrides.csv whose step is own',
): JSX.Element | undefined {
  const rows = all.filter(hasExtras);
  if (rows.length === 0) return undefined;
  const worth = points.own;
  return (
    <>
      <h2 id="extras">Bug hunts and own features</h2>
      <p class="quiet">
        To mark a student's features, {howToMark}.{' '}
        {worth > 0
          ? `They are worth ${plural(worth, 'point')}, and have 0 until you do.`
          : 'They have no points in the course, so a mark is added to the total as a bonus.'}
      </p>
      <dl class="card extras">{rows.map(student)}</dl>
    </>
  );
}

function student(row: Row): JSX.Element {
  const pieces = row.extras
    .filter((it) => isBegun(it) && it.step.work)
    .sort((a, b) => EXTRAS.indexOf(a.step) - EXTRAS.indexOf(b.step));
  const inventions = row.extras.flatMap((it) => it.inventions ?? []);
  return (
    <div>
      <dt>
        <a href={linkTo(row)}>{row.student.label}</a>
      </dt>
      {pieces.map(({ step, outcome, summary = OUTCOMES[outcome], findings }) => (
        <dd>
          <a class={`tag ${outcome}`} href={linkTo(row, step)}>
            {step.id}: {summary}
          </a>
          {findingList(findings)}
        </dd>
      ))}
      {row.extras.map(
        (it) =>
          it.inventions && (
            <dd>
              <a class={`tag ${outcomeOf(it)}`} href={linkTo(row, it.step)}>
                {it.step.id}: {OUTCOMES[outcomeOf(it)]}
              </a>
            </dd>
          ),
      )}
      {inventions.map((it) => (
        <dd>
          <details>
            <summary>
              <b>{it.flag}</b>:{' '}
              {it.problem
                ? OUTCOMES.broken
                : `${it.tests.filter((test) => !test.failure).length} of ${plural(it.tests.length, 'test')} passed`}
              {it.isUnchanged && ', the example unchanged'}
            </summary>
            {invention(it)}
          </details>
        </dd>
      ))}
    </div>
  );
}
