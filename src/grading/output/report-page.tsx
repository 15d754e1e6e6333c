import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { Store } from '../../workspace/store.ts';
import type { Student } from '../intake/student.ts';
import type { Submission } from '../intake/submission.ts';
import { headcount, questionsSection } from './questions-section.tsx';
import { toCopySection } from './to-copy.tsx';
import type { CopyFinder } from '../copies/copies.ts';
import { copiesSection } from '../copies/copies-section.tsx';
import { troublesOf, type ClassResult, type Row } from '../result.ts';
import { round, type Rubric } from '../marking/rubric.ts';
import { extrasSection, hasExtras } from './extras-section.tsx';
import { page } from './page.tsx';
import { grid, linkTo, mean } from './report-grid.tsx';
import { repairsSection } from './repairs-section.tsx';

const MOST_TESTS = 15;
/** So that one hard step does not fill the list. */
const MOST_TESTS_OF_A_STEP = 3;

export function median(rows: Row[]): number {
  const totals = rows.map((row) => row.total).sort((a, b) => a - b);
  return mean([totals[(totals.length - 1) >> 1], totals[totals.length >> 1]]);
}

/** The instructor's view of the whole class. */
export async function reportPage(
  store: Store,
  title: string,
  result: ClassResult,
  finder: CopyFinder,
  submissionOf: (student: Student) => Promise<Submission>,
): Promise<string> {
  const { rows, copies, warnings, rubric, matching } = result;
  const troubled = rows.filter((row) => troublesOf(row, rubric).length > 0);
  const body = (
    <>
      <header>
        <p class="quiet">Snake Workshop class report</p>
        <h1>{title}</h1>
        <p class="figures">
          <span>{headcount(result)}</span>
          <span>
            Median <b>{median(rows)}</b> of {plural(rubric.total, 'point')}
          </span>
          <a href="#tests">Hardest tests</a>
          {rows.some(hasExtras) && <a href="#extras">Hunts and own features</a>}
          {troubled.length > 0 && <a href="#troubles">{troubled.length} to look at</a>}
          {copies.length > 0 && <a href="#copies">{copies.length} similar</a>}
          {!matching?.list.book && <a href="#to-copy">Marks to copy</a>}
        </p>
      </header>
      {questionsSection(result)}
      {warnings.map((warning) => (
        <p class="note">{warning}</p>
      ))}{' '}
      {grid(rows, rubric)}
      {byHand(rows, rubric)}
      <h2 id="tests">The tests that the class failed most</h2>
      {hardestTests(rows, rubric)}
      {repairsSection(rows, rubric, 'add a row to overrides.csv')}
      {extrasSection(rows, rubric)}
      {troublesSection(troubled, rubric)}
      {await copiesSection(
        finder,
        copies,
        rows.map((row) => row.student),
        submissionOf,
      )}
      {!matching?.list.book && toCopySection(result)}
    </>
  );
  return page(store, `${title}: class report`, 'report', body);
}

function byHand(rows: Row[], { steps, points: worth }: Rubric): JSX.Element | undefined {
  const lines = rows.flatMap((row) =>
    [
      ...row.cells.map((it, at) => ({ ...it, step: steps[at] })),
      ...row.extras.filter(({ step }) => !steps.includes(step)),
      { byHand: row.byHand, points: row.total, step: undefined },
    ].flatMap(({ byHand: given, points, step }) =>
      given ? (
        <div>
          <dt>
            <a href={linkTo(row, step)}>{row.student.label}</a> {step?.id ?? 'total'}
            {given.earned !== undefined &&
              (step && worth[step.id] === 0
                ? `: a bonus of ${points}`
                : `: ${points}, where the tests gave ${given.earned}`)}
          </dt>
          <dd>{given.comment}</dd>
        </div>
      ) : (
        []
      ),
    ),
  );
  if (lines.length === 0) return undefined;
  return (
    <>
      <h2>Given by hand</h2>
      <dl class="card">{lines}</dl>
    </>
  );
}

export function hardestTests(rows: Row[], { steps }: Rubric): JSX.Element {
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
          <b>{step.id}</b> {step.title}
        </td>
        <td>{name}</td>
        <td>
          <a href={linkTo(failers[0], step)}>{failers[0].student.label}</a>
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

export function troublesSection(troubled: Row[], rubric: Rubric): JSX.Element | undefined {
  if (troubled.length === 0) return undefined;
  return (
    <>
      <h2 id="troubles">Submissions to look at</h2>
      <dl class="card">{troubled.map((row) => troubles(row, rubric))}</dl>
    </>
  );
}

function troubles(row: Row, rubric: Rubric): JSX.Element {
  return (
    <div>
      <dt>
        <a href={linkTo(row)}>{row.student.label}</a>
      </dt>
      {troublesOf(row, rubric).map((line) => (
        <dd>{line}</dd>
      ))}
    </div>
  );
}
