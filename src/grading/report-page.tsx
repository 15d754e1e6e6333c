import type { JSX } from 'preact';
import { plural } from '../base/text.ts';
import type { Step } from '../course/catalogue.ts';
import { copiesSection } from './copies-section.tsx';
import { troublesOf, type ClassResult, type Row } from './grade-class.ts';
import { OUTCOMES, type Mark } from './marks.ts';
import { FEEDBACK } from './out-folder.ts';
import { page } from './page.tsx';
import { personKey } from './roster.ts';
import { round, sum, type Rubric } from './rubric.ts';

const MOST_TESTS = 15;
/** So that one hard step does not fill the list. */
const MOST_TESTS_OF_A_STEP = 3;
/** What a cell shows in place of a bare 0, so that colour is never the only difference. */
const SIGNS: Partial<Record<Mark['outcome'], string>> = {
  broken: '✗',
  stopped: '∞',
  refused: '?',
  'not-started': '·',
  missing: '–',
};

const linkTo = ({ student }: Row, step?: Step): string =>
  `${FEEDBACK}/${encodeURIComponent(student.page)}${step ? `#${step.id}` : ''}`;
const mean = (values: number[]): number => round(sum(values) / values.length);

export function median(rows: Row[]): number {
  const totals = rows.map((row) => row.total).sort((a, b) => a - b);
  return mean([totals[(totals.length - 1) >> 1], totals[totals.length >> 1]]);
}

/** The instructor's view of the whole class. */
export async function reportPage(
  title: string,
  { rows, copies, warnings }: ClassResult,
  rubric: Rubric,
): Promise<string> {
  const troubled = rows.filter((row) => troublesOf(row, rubric).length > 0);
  const body = (
    <>
      <header>
        <p class="quiet">Snake Workshop class report</p>
        <h1>{title}</h1>
        <p class="figures">
          <span>{plural(rows.length, 'student')}</span>
          <span>
            Median <b>{median(rows)}</b> of {plural(rubric.total, 'point')}
          </span>
          <a href="#tests">Hardest tests</a>
          {troubled.length > 0 && <a href="#troubles">{troubled.length} to look at</a>}
          {copies.length > 0 && <a href="#copies">{copies.length} similar</a>}
        </p>
      </header>
      {warnings.map((warning) => (
        <p class="note">{warning}</p>
      ))}{' '}
      {grid(rows, rubric)}
      <h2 id="tests">The tests that the class failed most</h2>
      {hardestTests(rows, rubric)}
      {troubled.length > 0 && (
        <>
          <h2 id="troubles">Submissions to look at</h2>
          <dl class="card">{troubled.map((row) => troubles(row, rubric))}</dl>
        </>
      )}
      {await copiesSection(
        copies,
        rows.map((row) => row.student),
        rubric.steps,
      )}
    </>
  );
  return page(`${title}: class report`, 'report', body);
}

function grid(rows: Row[], rubric: Rubric): JSX.Element {
  const { steps, points } = rubric;
  const legend = Object.entries(OUTCOMES).map(([outcome, words]) => {
    const sign = SIGNS[outcome as Mark['outcome']] ?? '';
    return (
      <span class={`tag ${outcome}`}>
        {sign} {words}
      </span>
    );
  });
  const footer = (label: string, total: number | string, values: number[]): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      <td>{total}</td>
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
    <>
      <p class="legend">{legend}</p>
      <div class="card grid" tabIndex={0} role="region" aria-label="Marks by student and step">
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Total</th>
              {steps.map(({ id, flag }) => (
                <th scope="col">
                  <span>
                    {id} <i>{flag}</i>
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map((row) => gridRow(row, steps))}</tbody>
          <tfoot>
            {footer('Out of', rubric.total, worths)}
            {footer('Mean', mean(rows.map((row) => row.total)), means)}
            {footer('Students who passed', '', passes)}
          </tfoot>
        </table>
      </div>
    </>
  );
}

function gridRow(row: Row, steps: Step[]): JSX.Element {
  const { student, manifest } = row;
  const isRenamed = manifest && personKey(manifest.name) !== personKey(student.name);
  const cells = row.cells.map(({ outcome, points }, at) => {
    const title = `${steps[at].id}: ${OUTCOMES[outcome]}`;
    const shown = points || (SIGNS[outcome] ?? 0);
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
        <a href={linkTo(row)}>{student.name}</a>{' '}
        {isRenamed && <small class="quiet">handed in as {manifest.name}</small>}
      </th>
      <td>
        <b>{row.total}</b>
      </td>
      {cells}
    </tr>
  );
}

function hardestTests(rows: Row[], { steps }: Rubric): JSX.Element {
  const tests = steps.flatMap((step, at) => {
    const tried = rows.filter((row) => row.cells[at].failed);
    const failedBy = (row: Row): string[] => row.cells[at].failed ?? [];
    const names = new Set(tried.flatMap(failedBy));
    return [...names]
      .map((name) => {
        // The first is the example, and the file with the fewest failures shows the mistake best.
        const failers = tried
          .filter((row) => failedBy(row).includes(name))
          .sort((a, b) => failedBy(a).length - failedBy(b).length);
        return { step, name, failers, tried: tried.length };
      })
      .sort((a, b) => b.failers.length - a.failers.length)
      .slice(0, MOST_TESTS_OF_A_STEP);
  });
  if (tests.length === 0) return <p>No file that runs failed a test.</p>;
  const lines = tests
    .sort((a, b) => b.failers.length - a.failers.length)
    .slice(0, MOST_TESTS)
    .map(({ step, name, failers, tried }) => (
      <tr>
        <td>
          <span class="bar">
            <i style={`width: ${round((failers.length / tried) * 100)}%`}></i>
          </span>{' '}
          {failers.length} of {tried}
        </td>
        <td>
          <b>{step.id}</b> {step.flag}
        </td>
        <td>{name}</td>
        <td>
          <a href={linkTo(failers[0], step)}>{failers[0].student.name}</a>
        </td>
      </tr>
    ));
  return (
    <>
      <p class="quiet">Out of the students who started the step, and whose file runs.</p>
      <div class="card hardest">
        <table>
          <tr>
            {['Failed', 'Step', 'Test', 'Example'].map((it) => (
              <th scope="col">{it}</th>
            ))}
          </tr>
          {lines}
        </table>
      </div>
    </>
  );
}

function troubles(row: Row, rubric: Rubric): JSX.Element {
  return (
    <div>
      <dt>
        <a href={linkTo(row)}>{row.student.name}</a>
      </dt>
      {troublesOf(row, rubric).map((line) => (
        <dd>{line}</dd>
      ))}
    </div>
  );
}
