// The class as a whole, in the parts that report.html is made of.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TOTAL } from '../../../grading/by-hand/overrides.ts';
import { copiesSection } from '../../../grading/copies/copies-section.tsx';
import { FEEDBACK } from '../../../grading/file-names.ts';
import { extrasSection } from '../../../grading/output/extras-section.tsx';
import { repairsSection } from '../../../grading/output/repairs-section.tsx';
import { grid } from '../../../grading/output/report-grid.tsx';
import { hardestTests, troublesSection } from '../../../grading/output/report-page.tsx';
import { troublesOf, type ClassResult, type Row } from '../../../grading/result.ts';
import { finished, marked, type Finished } from '../running/marked.ts';
import { warmUps } from '../running/warm-ups.ts';
import { HandBack } from './hand-back.tsx';
import { openCell } from './open-cell.ts';
import { Settled } from './to-settle.tsx';
import { useResult } from './use-result.ts';

/** A larger grid takes too long to draw. */
const MOST_ROWS = 100;

/** The report's parts link to feedback pages. Here each such link opens the work itself. */
function followLink(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith(`${FEEDBACK}/`)) return;
  event.preventDefault();
  const [page, part = TOTAL] = href.slice(FEEDBACK.length + 1).split('#');
  const students = marked.value?.students.map(({ row }) => row.student);
  const { name } = students?.find((it) => it.page === decodeURIComponent(page)) ?? {};
  if (event.type === 'click' && name !== undefined) openCell.value = { name, part };
}

function moveByArrow(event: KeyboardEvent): void {
  const by = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[
    event.key
  ];
  const cell = (event.target as Element).closest<HTMLTableCellElement>('.grid tbody :is(td, th)');
  if (!by || !cell) return;
  event.preventDefault();
  const [down, right] = by;
  const { sectionRowIndex, parentElement } = cell.parentElement as HTMLTableRowElement;
  const cells = [...(parentElement?.children[sectionRowIndex + down]?.children ?? [])];
  const ahead =
    right < 0 ? cells.slice(0, cell.cellIndex).reverse() : cells.slice(cell.cellIndex + right);
  ahead
    .map((it) => it.querySelector('a'))
    .find(Boolean)
    ?.focus();
}

function Marks(): JSX.Element | null {
  const from = useSignal(0);
  if (!marked.value?.students.length) return null;
  const { rubric } = marked.value.plan;
  const rows = marked.value.students.map(({ row }) => row);
  const start = from.value < rows.length ? from.value : 0;
  const starts = rows.flatMap((_, at) => (at % MOST_ROWS === 0 ? at : []));
  const practice = warmUps.value;
  const column = practice && {
    title: `warm-ups, of ${practice.count}`,
    cellOf: ({ name }: Row['student']) => String(practice.done.get(name) ?? ''),
  };
  return (
    <>
      {starts.length > 1 && (
        <select
          aria-label="Students in view"
          value={start}
          onChange={(event) => (from.value = Number(event.currentTarget.value))}
        >
          {starts.map((at) => (
            <option value={at}>
              Students {at + 1} to {Math.min(at + MOST_ROWS, rows.length)}
            </option>
          ))}
        </select>
      )}
      <div class="marks-and-failures">
        <div onKeyDown={moveByArrow}>
          {grid(rows, rubric, { shown: rows.slice(start, start + MOST_ROWS), column })}
        </div>
        <section>
          <h2>The tests that the class failed most</h2>
          {hardestTests(rows, rubric)}
        </section>
      </div>
      {extrasSection(rows, rubric, 'choose own under their name')}
    </>
  );
}

const troubledIn = ({ rows, rubric }: ClassResult): Row[] =>
  rows.filter((row) => troublesOf(row, rubric).length > 0);

function ToLookAt({ result }: Finished): JSX.Element {
  const { rows, rubric, warnings } = result;
  const troubled = troubledIn(result);
  return (
    <>
      {warnings.map((it) => (
        <p class="note">{it}</p>
      ))}
      {repairsSection(rows, rubric, 'choose the name, and type a mark')}
      {troublesSection(troubled, rubric) ?? (
        <p>Every hand-in was read, and every file in them runs.</p>
      )}
      <Settled />
    </>
  );
}

function SimilarWork({ result, plan, finder }: Finished): JSX.Element {
  const roster = result.rows.map(({ student }) => student);
  const section = useResult(
    () => copiesSection(finder, result.copies, roster, plan.submissionOf),
    [result],
  );
  if (!section) return <p>Reading the files…</p>;
  return section.value ?? <p>No two students' work is more alike than a lesson would make it.</p>;
}

const VIEWS: {
  title: string;
  View(this: void, done: Finished): JSX.Element;
  countIn?(result: ClassResult): number;
}[] = [
  {
    title: 'To look at',
    View: ToLookAt,
    countIn: (result) => troubledIn(result).length + result.warnings.length,
  },
  { title: 'Similar work', View: SimilarWork, countIn: ({ copies }) => copies.length },
  { title: 'Hand back', View: HandBack },
];

export function ClassViews(): JSX.Element {
  const chosen = useSignal('');
  const done = finished.value;
  const view = done && VIEWS.find(({ title }) => title === chosen.value);
  return (
    <div onClick={followLink} onAuxClick={followLink}>
      <nav class="views" aria-label="Views of the class">
        <button aria-pressed={!view} onClick={() => (chosen.value = '')}>
          Marks
        </button>
        {VIEWS.map((it) => {
          const count = done && it.countIn?.(done.result);
          return (
            <button
              aria-pressed={it === view}
              disabled={!done}
              onClick={() => (chosen.value = it.title)}
            >
              {it.title}
              {count ? ` (${count})` : ''}
            </button>
          );
        })}
        {!view && (
          <small class="quiet">Choose a cell to see its code, or to give a mark of your own.</small>
        )}
      </nav>
      {view ? <view.View {...done} /> : <Marks />}
    </div>
  );
}
