import type { JSX } from 'preact';
import type { Row } from '../result.ts';
import { personKey } from '../who/names.ts';
import { OUTCOMES, type Mark } from '../marking/mark.ts';
import { round, sum, type Graded, type Rubric } from '../marking/rubric.ts';
import { FEEDBACK } from '../file-names.ts';

/** The steps in one table. More go in another, under it. */
const MOST_STEPS = { screen: 34, print: 17 };

/** What a cell shows in place of a bare 0, so that colour is never the only difference. */
const SIGNS: Partial<Record<Mark['outcome'], string>> = {
  broken: '✗',
  stopped: '∞',
  refused: '?',
  'not-started': '·',
  missing: '–',
  unmarked: '…',
};

export const linkTo = ({ student }: Row, step?: Graded): string =>
  `${FEEDBACK}/${encodeURIComponent(student.page)}${step ? `#${step.id}` : ''}`;
export const mean = (values: number[]): number => round(sum(values) / values.length);

/** What a page that is only ever on a screen may ask of the grid. */
export interface OnScreen {
  /** The rows that are drawn. The figures under them are of the whole class. */
  shown: Row[];
  /** A column before the steps'. */
  column?: { title: string; cellOf(student: Row['student']): string };
}

export function grid(rows: Row[], rubric: Rubric, onScreen?: OnScreen): JSX.Element {
  const legend = Object.entries(OUTCOMES)
    .filter(([outcome]) => outcome !== 'marked')
    .map(([outcome, words]) => {
      const sign = SIGNS[outcome as Mark['outcome']] ?? '';
      return (
        <span class={`tag ${outcome}`}>
          {sign} {words}
        </span>
      );
    });
  const tables = (most: number): JSX.Element[] => {
    const count = Math.ceil(rubric.steps.length / most);
    const size = Math.ceil(rubric.steps.length / count);
    return Array.from({ length: count }, (_, at) =>
      table(rows, rubric, at * size, (at + 1) * size, onScreen),
    );
  };
  const isWide = !onScreen && rubric.steps.length > MOST_STEPS.print;
  return (
    <>
      <p class="legend">
        {legend} <span class="tag">* given by hand</span>
      </p>
      <div class={isWide ? 'grids for-screen' : 'grids'}>{tables(MOST_STEPS.screen)}</div>
      {isWide && <div class="grids for-print">{tables(MOST_STEPS.print)}</div>}
    </>
  );
}

function table(
  all: Row[],
  rubric: Rubric,
  from: number,
  to: number,
  { shown, column }: OnScreen = { shown: all },
): JSX.Element {
  const { points } = rubric;
  const steps = rubric.steps.slice(from, to);
  const cut = (row: Row): Row => ({ ...row, cells: row.cells.slice(from, to) });
  const rows = all.map(cut);
  const footer = (label: string, total: number | string, values: number[]): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      <td>{total}</td>
      {column && <td />}
      {values.map((value) => (
        <td>{value}</td>
      ))}
    </tr>
  );
  const columns = steps.map((_, at) => rows.map((row) => row.cells[at]));
  const means = columns.map((cells) => mean(cells.map((cell) => cell.points)));
  const passes = columns.map((cells) => cells.filter((cell) => cell.outcome === 'passed').length);
  const worths = steps.map((step) => points[step.id]);
  return (
    <div class="card grid" tabIndex={0} role="region" aria-label="Marks by student and step">
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Total</th>
            {column && (
              <th scope="col">
                <span>{column.title}</span>
              </th>
            )}
            {steps.map(({ id, title }) => (
              <th scope="col">
                <span>
                  {id} <i>{title}</i>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{shown.map((row) => gridRow(cut(row), steps, column))}</tbody>
        <tfoot>
          {footer('Out of', rubric.total, worths)}
          {footer('Mean', mean(rows.map((row) => row.total)), means)}
          {footer('Students who passed', '', passes)}
        </tfoot>
      </table>
    </div>
  );
}

function gridRow(row: Row, steps: Graded[], column: OnScreen['column']): JSX.Element {
  const { student, manifest } = row;
  const isRenamed = manifest && personKey(manifest.name) !== personKey(student.label);
  const cells = row.cells.map(({ outcome, points, byHand }, at) => {
    const title = `${steps[at].id}: ${OUTCOMES[outcome]}`;
    const shown = byHand?.earned === undefined ? points || (SIGNS[outcome] ?? 0) : `${points}*`;
    return (
      <td class={outcome}>
        <a href={linkTo(row, steps[at])} title={title}>
          {shown}
        </a>
      </td>
    );
  });
  return (
    <tr>
      <th scope="row">
        <a href={linkTo(row)} title={student.name}>
          {student.label}
        </a>{' '}
        {row.hasNoWork && <span class="tag broken">no work</span>}
        {student.sender?.isLate && <span class="tag failed">late</span>}
        {student.sender?.sentAt && <small class="quiet">sent {student.sender.sentAt}</small>}
        {isRenamed && <small class="quiet">handed in as {manifest.name}</small>}
      </th>
      <td>
        <b>
          {row.total}
          {row.byHand?.earned !== undefined && '*'}
        </b>
      </td>
      {column && <td class="quiet">{column.cellOf(student)}</td>}
      {cells}
    </tr>
  );
}
