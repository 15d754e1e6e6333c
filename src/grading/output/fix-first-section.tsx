// The opening of a student's feedback: for each of a few steps, the one thing to look at next.
import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import type { Mark } from '../marking/mark.ts';
import { round } from '../marking/rubric.ts';
import { adviceNotes, testList } from './results.tsx';

const LONGEST_QUOTE = 160;

export function fixFirstSection(marks: Mark[]): JSX.Element | undefined {
  if (marks.length === 0) return undefined;
  return (
    <section class="fix-first">
      <h2>{marks.length === 1 ? 'Fix this first' : 'Fix these first'}</h2>
      {marks.map(card)}
    </section>
  );
}

function card(mark: Mark): JSX.Element {
  const { step, outcome, points, worth, problem, tests } = mark;
  const failed = tests.filter((test) => test.failure);
  const isExplained = Boolean(problem ?? mark.findings?.length);
  return (
    <div class="card">
      <h3>
        <span>
          {step.id} {step.title}
        </span>
        <small>{plural(round(worth - points), 'point')} to gain</small>
      </h3>
      {outcome === 'missing' && (
        <p>Your hand-in has no file for this. Its place is {step.work?.files.exercise}.</p>
      )}
      {outcome === 'not-started' && <p>You have not started this. Begin with its lesson.</p>}
      {adviceNotes(mark)}
      {quotedLine(mark)}
      {!isExplained && failed.length > 0 && testList(failed.slice(0, 1))}
      {(problem || tests.length > 0) && (
        <p class="on-screen">
          <a href={`#${step.id}`}>
            {failed.length > 1 && !isExplained
              ? `All ${failed.length} tests that fail, and your file`
              : 'See your file'}
          </a>
        </p>
      )}
    </div>
  );
}

/** The line that the advice is about. */
function quotedLine({ work, remarks, line = remarks?.[0]?.line }: Mark): JSX.Element | undefined {
  const code = line && work && 'text' in work && work.text.split('\n')[line - 1]?.trim();
  if (!code) return undefined;
  return (
    <pre class="listing" style={`counter-reset: line ${line - 1}`}>
      <span>{code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}</span>
    </pre>
  );
}
