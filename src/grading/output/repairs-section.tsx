import type { JSX } from 'preact';
import type { Row } from '../result.ts';
import type { Rubric } from '../marking/rubric.ts';
import { linkTo } from './report-grid.tsx';

/** The files that lost their points to one slip of spelling or punctuation, and that have no mark by hand yet. */
export function repairsSection(
  rows: Row[],
  { steps, points }: Rubric,
  howToMark: string,
): JSX.Element | undefined {
  const lines = rows.flatMap((row) =>
    row.cells.flatMap(({ ifRepaired, problem, byHand }, at) => {
      if (ifRepaired === undefined || byHand?.earned !== undefined) return [];
      const { id } = steps[at];
      return (
        <div>
          <dt>
            <a href={linkTo(row, steps[at])}>{row.student.label}</a> {id}: would earn {ifRepaired}{' '}
            of {points[id]}
          </dt>
          <dd>{problem}</dd>
        </div>
      );
    }),
  );
  if (lines.length === 0) return undefined;
  return (
    <>
      <h2 id="repairs">One repair away</h2>
      <p class="quiet">
        These files have 0, because one typing mistake stops them from running. Each was also tried
        with that mistake put right, to see what it would earn. To give any of those points,{' '}
        {howToMark}.
      </p>
      <dl class="card">{lines}</dl>
    </>
  );
}
