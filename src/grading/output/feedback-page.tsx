import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { Store } from '../../workspace/store.ts';
import { OUTCOMES, type Mark } from '../marking/mark.ts';
import { stepOf, sum } from '../marking/rubric.ts';
import { page } from './page.tsx';
import { invention, listing, testList } from './results.tsx';

export interface Whole extends Pick<Mark, 'byHand'> {
  student: { label: string; sender?: { isLate?: boolean } };
  notes: string[];
  total: number;
}

/** What one student gets back. It says nothing of anyone else, and shows no solution. */
export function feedbackPage(
  store: Store,
  { student, notes, total, byHand }: Whole,
  marks: Mark[],
): string {
  const name = student.label;
  const worth = sum(marks.map((mark) => mark.worth));
  const steps = marks.filter(({ step }) => stepOf(step));
  const passed = steps.filter((mark) => mark.outcome === 'passed').length;
  const body = (
    <>
      <header>
        <p class="quiet">Snake Workshop feedback</p>
        <h1>{name}</h1>
        <p>
          <strong class="big">{total}</strong> of {plural(worth, 'point')} · {passed} of{' '}
          {plural(steps.length, 'step')} passed
        </p>
      </header>
      {fromInstructor(byHand)}
      {student.sender?.isLate && (
        <p class="note">The course site says that this was late. Any penalty is made there.</p>
      )}
      {notes.map((note) => (
        <p class="note">{note}</p>
      ))}
      {marks.map(stepSection)}
      <p class="quiet">
        A step's points are shared among its tests. A test marked “no points” passes with no code,
        or with a function that always gives the same answer. It earns nothing, but full marks need
        every test to pass.
      </p>
    </>
  );
  return page(store, `${name}: feedback`, 'feedback', body);
}

function fromInstructor({ earned, comment }: Mark['byHand'] = {}): JSX.Element | undefined {
  if (earned === undefined && !comment) return undefined;
  return (
    <p class="note by-hand">
      <b>From your instructor:</b>{' '}
      {earned !== undefined && `This mark was given by hand. The tests gave ${earned}. `}
      {comment}
    </p>
  );
}

function stepSection(mark: Mark): JSX.Element {
  const { step, outcome, points, worth, tests, problem } = mark;
  const passed = tests.filter((test) => !test.failure).length;
  const counted = outcome === 'failed' && stepOf(step) && `${passed} of ${tests.length} tests`;
  const result = counted || mark.summary || OUTCOMES[outcome];
  const heading = (
    <>
      <span class="step">
        <b>{step.id}</b> {step.title}
      </span>
      <span class={`tag ${outcome}`}>{result}</span>
      <span class="points">
        {!stepOf(step) && points + worth === 0 ? 'no points' : `${points} / ${worth}`}
      </span>
    </>
  );
  if (!problem && !mark.byHand && !mark.inventions && tests.length === 0) {
    return (
      <div class="card" id={step.id}>
        <div class="heading">{heading}</div>
      </div>
    );
  }
  const isPassed = outcome === 'passed';
  return (
    <details class="card" id={step.id} open={!isPassed || Boolean(mark.byHand)}>
      <summary class="heading">{heading}</summary>
      {fromInstructor(mark.byHand)}
      {problem && <p class="note">{problem}</p>}
      {mark.cause && <p class="note">{mark.cause}</p>}
      {tests.length > 0 && testList(tests, problem)}
      {mark.inventions?.map(invention)}
      {listing(mark.work, !isPassed, 'The file that was graded: ')}
    </details>
  );
}
