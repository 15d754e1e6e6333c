import type { JSX } from 'preact';
import { plural } from '../base/text.ts';
import type { Failure } from '../kit/failure.ts';
import { OUTCOMES, type Mark, type MarkedTest } from './marks.ts';
import { page } from './page.tsx';
import type { Student } from './roster.ts';
import { sum } from './rubric.ts';

const MOST_LINES_SHOWN = 400;

interface Whole extends Pick<Mark, 'byHand'> {
  student: Student;
  notes: string[];
  total: number;
}

/** What one student gets back. It says nothing of anyone else, and shows no solution. */
export function feedbackPage({ student, notes, total, byHand }: Whole, marks: Mark[]): string {
  const name = student.label;
  const worth = sum(marks.map((mark) => mark.worth));
  const passed = marks.filter((mark) => mark.outcome === 'passed').length;
  const body = (
    <>
      <header>
        <p class="quiet">Snake Workshop feedback</p>
        <h1>{name}</h1>
        <p>
          <strong class="big">{total}</strong> of {plural(worth, 'point')} · {passed} of{' '}
          {plural(marks.length, 'step')} passed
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
  return page(`${name}: feedback`, 'feedback', body);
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
  const result = outcome === 'failed' ? `${passed} of ${tests.length} tests` : OUTCOMES[outcome];
  const heading = (
    <>
      <span class="step">
        <b>{step.id}</b> {step.feature.title}
      </span>
      <span class={`tag ${outcome}`}>{result}</span>
      <span class="points">
        {points} / {worth}
      </span>
    </>
  );
  if (!problem && !mark.byHand && tests.length === 0) {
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
      <ul class="tests">
        {tests.map((test, at) => testLine(test, problem ?? tests[at - 1]?.failure?.message))}
      </ul>
      {listing(mark)}
    </details>
  );
}

/** `justSaid` is a message that the reader has just seen, and need not see again. */
function testLine(
  { name, failure, isFree }: MarkedTest,
  justSaid: string | undefined,
): JSX.Element {
  const [sign, label] = failure ? ['✗', 'failed'] : ['✓', 'passed'];
  return (
    <li>
      <span class={`sign ${label}`} role="img" aria-label={label}>
        {sign}
      </span>
      <div>
        {name} {isFree && !failure && <small class="quiet">no points</small>}
        {failure &&
          (failure.message === justSaid ? <p class="why">As above.</p> : explanation(failure))}
      </div>
    </li>
  );
}

function explanation({ message, pictures }: Failure): JSX.Element {
  const figures = pictures?.map(({ title, text }) => (
    <figure>
      <figcaption>{title}</figcaption>
      <pre
        class={/^\S( \S)*$/m.test(text) ? 'board' : 'timeline'}
        style={`--letters: ${text.indexOf('\n') + 1 || text.length}`}
      >
        {text}
      </pre>
    </figure>
  ));
  return (
    <>
      {figures && <div class="pictures">{figures}</div>}
      <p class="why">{message}</p>
    </>
  );
}

function listing({ work, outcome }: Mark): JSX.Element | undefined {
  if (!work || !('text' in work)) return undefined;
  const lines = work.text.trimEnd().split('\n');
  const shown = lines.slice(0, MOST_LINES_SHOWN).map((line) => <span>{`${line}\n`}</span>);
  return (
    <details class="file" open={outcome !== 'passed'}>
      <summary>The file that was graded: {work.path}</summary>
      <pre class="listing">
        {shown}
        {lines.length > shown.length && '…'}
      </pre>
    </details>
  );
}
