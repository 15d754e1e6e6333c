// Tests and files, as both a student's feedback and the instructor's report show them.
import type { ComponentChildren, JSX } from 'preact';
import { tracks } from '../../course/tracks.ts';
import type { Failure, Picture } from '../../kit/failure.ts';
import type { Invented, Mark, MarkedTest } from '../marking/mark.ts';
import type { SentFile } from '../intake/submission.ts';

const MOST_LINES_SHOWN = 400;

/** What is known of why a file lost points, apart from its tests' results. */
export function adviceNotes(mark: Mark): JSX.Element {
  const { problem, cause, ifRepaired, worth, remarks = [], findings = [] } = mark;
  const notes = [
    problem,
    cause,
    ...remarks.map(
      ({ by, line, message }) =>
        `${by === 'Warning' ? 'A warning about' : 'TypeScript says of'} line ${line}: ${message}`,
    ),
  ];
  return (
    <>
      {notes.map((note) => note && <p class="note">{note}</p>)}
      {ifRepaired !== undefined && (
        <p>
          With that one repair, this file would earn{' '}
          <b>
            {ifRepaired} of {worth}
          </b>
          .
        </p>
      )}
      {findingList(findings)}
    </>
  );
}

export function findingList(findings: string[] = []): JSX.Element | undefined {
  if (findings.length === 0) return undefined;
  return (
    <ul class="findings">
      {findings.map((it) => (
        <li>{it}</li>
      ))}
    </ul>
  );
}

/** `problem` has just been said, and is not said again. */
export function testList(tests: MarkedTest[], problem?: string): JSX.Element {
  return (
    <ul class="tests">
      {tests.map((test, at) => testLine(test, problem ?? tests[at - 1]?.failure?.message))}
    </ul>
  );
}

export function invention({ flag, files, tests, problem, isUnchanged }: Invented): JSX.Element {
  return (
    <div class="invention">
      <h3>{flag}</h3>
      {isUnchanged && <p class="note">This is the example that every feature starts as.</p>}
      {problem && <p class="note">{problem}</p>}
      {testList(tests)}
      {files.map((file) => listing(file, true))}
    </div>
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

/** What the symbols in these drawings stand for. */
function keyTo(pictures: Picture[]): JSX.Element | undefined {
  const drawn = new Set(pictures.flatMap(({ text }) => text.split(/\s/)));
  // Each of a game's drawings has the first of its symbols.
  const key = tracks
    .map(({ symbols = {} }) => Object.entries(symbols))
    .find(([first]) => drawn.has(first?.[0]))
    ?.filter(([symbol]) => drawn.has(symbol));
  if (!key) return undefined;
  return <small class="quiet">{key.map((it) => it.join(' is ')).join(', ')}.</small>;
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
      {pictures && keyTo(pictures)}
      <p class="why">{message}</p>
    </>
  );
}

/** A file's lines, numbered. `beside` gives what stands after a line, by its number. */
export function numberedLines(
  text: string,
  beside?: (line: number) => ComponentChildren,
  firstLine = 1,
): JSX.Element {
  const lines = text.trimEnd().split('\n');
  const shown = lines.slice(0, MOST_LINES_SHOWN).map((line, at) => (
    <span>
      {line}
      {beside?.(at + firstLine)}
      {'\n'}
    </span>
  ));
  return (
    <pre class="listing" style={firstLine > 1 ? `counter-reset: line ${firstLine - 1}` : undefined}>
      {shown}
      {lines.length > shown.length && '…'}
    </pre>
  );
}

export function listing(
  work: SentFile | undefined,
  isOpen: boolean,
  label = '',
): JSX.Element | undefined {
  if (!work || !('text' in work)) return undefined;
  return (
    <details class="file" open={isOpen}>
      <summary>
        {label}
        {work.path}
      </summary>
      {numberedLines(work.text)}
    </details>
  );
}
