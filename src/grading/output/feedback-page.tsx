import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { Store } from '../../workspace/store.ts';
import { fixFirst } from '../marking/fix-first.ts';
import { isAwaitingMark, outcomeOf, OUTCOMES, type Mark } from '../marking/mark.ts';
import { nameOf, stepOf, sum } from '../marking/rubric.ts';
import { fixFirstSection } from './fix-first-section.tsx';
import { page } from './page.tsx';
import { adviceNotes, invention, listing, testList } from './results.tsx';

export interface Whole extends Pick<Mark, 'byHand'> {
  courseTitle: string;
  hasNoWork?: boolean;
  student: { label: string; sender?: { isLate?: boolean } };
  notes: string[];
  total: number;
}

/** What one student gets back. It says nothing of anyone else, and shows no solution. */
export function feedbackPage(
  store: Store,
  { courseTitle, student, notes, total, byHand, hasNoWork }: Whole,
  marks: Mark[],
): string {
  const name = student.label;
  const worthOf = (some: Mark[]): number => sum(some.map((mark) => mark.worth));
  const toCome = byHand?.earned === undefined ? worthOf(marks.filter(isAwaitingMark)) : 0;
  const steps = marks.filter(({ step }) => stepOf(step));
  const passed = steps.filter((mark) => mark.outcome === 'passed').length;
  const body = (
    <>
      <header>
        <p class="quiet">{`${courseTitle} feedback`}</p>
        <h1>{name}</h1>
        <p>
          <strong class="big">{total}</strong> of {plural(worthOf(marks), 'point')}
          {toCome > 0 && `, with ${toCome} not marked yet`}
          {steps.length > 0 && ` · ${passed} of ${plural(steps.length, 'step')} passed`}
        </p>
      </header>
      {fromInstructor(byHand)}
      {marks.map((mark) => fromInstructor(mark.byHand, mark))}
      {student.sender?.isLate && (
        <p class="note">The course site says that this was late. Any penalty is made there.</p>
      )}
      {notes.map((note) => (
        <p class="note">{note}</p>
      ))}
      {!hasNoWork && fixFirstSection(fixFirst(marks))}
      <h2>Your marks</h2>
      <div class="card marks">{marks.map(markLine)}</div>
      <p class="quiet on-screen">
        Open a line to see its tests and your file. A step's points are shared among its tests. A
        test marked “no points” passes with no code, or with a function that always does the same.
        It earns nothing, but full marks need every test to pass.
      </p>
    </>
  );
  return page(store, `${name}: feedback`, 'feedback', body);
}

/** Without `mark`, it is about the whole hand-in. */
function fromInstructor(
  { earned, comment }: Mark['byHand'] = {},
  mark?: Mark,
): JSX.Element | undefined {
  if (earned === undefined && !comment) return undefined;
  // The tests give nothing for a bonus, or for work that only the instructor marks.
  const isTested = !mark || (mark.step.work && mark.worth > 0);
  const part = mark && (mark.step.work ? nameOf(mark.step) : mark.step.title.toLowerCase());
  return (
    <>
      {comment && (
        <p class="note by-hand">
          <b>From your instructor{part && `, on ${part}`}:</b> {comment}
        </p>
      )}
      {earned !== undefined && (
        <p class="quiet">
          Your {part ? `mark for ${part}` : 'total'} was given by hand.
          {isTested && ` The tests gave ${earned}.`}
        </p>
      )}
    </>
  );
}

function pointsInWords(mark: Mark): string {
  const { step, points, worth } = mark;
  if (worth === 0 && points > 0) return `${points} bonus`;
  if (worth === 0 && !stepOf(step)) return 'no points';
  return `${isAwaitingMark(mark) ? '–' : points} / ${worth}`;
}

/** One line, which opens if there is more to say. */
function markLine(mark: Mark): JSX.Element {
  const { step, tests, problem, inventions } = mark;
  const outcome = outcomeOf(mark);
  const passed = tests.filter((test) => !test.failure).length;
  const counted = outcome === 'failed' && stepOf(step) && `${passed} of ${tests.length} tests`;
  const heading = (
    <>
      <span class="step">
        <b>{step.id}</b> {step.title}
      </span>
      <span class={`tag ${outcome}`}>{counted || mark.summary || OUTCOMES[outcome]}</span>
      <span class="points">{pointsInWords(mark)}</span>
    </>
  );
  if (!problem && !inventions && tests.length === 0) {
    return (
      <div id={step.id}>
        <div class="heading">{heading}</div>
      </div>
    );
  }
  return (
    <details id={step.id}>
      <summary class="heading">{heading}</summary>
      {adviceNotes(mark)}
      {tests.length > 0 && testList(tests, problem)}
      {inventions?.map(invention)}
      {listing(mark.work, outcome !== 'passed', 'The file that was graded: ')}
    </details>
  );
}
