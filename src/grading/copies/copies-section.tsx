import type { JSX } from 'preact';
import { steps as allSteps } from '../../course/catalogue.ts';
import type { Step } from '../../course/work.ts';
import type { Submission } from '../intake/submission.ts';
import type { Background, Copy, CopyFinder } from './copies.ts';
import { fingerprintsOf, linesWith } from './fingerprints.ts';

/** So that the report stays a size that a browser opens. similar.csv lists everything. */
const MOST_SHOWN = { copies: 50, steps: 3, lines: 300 };

export const idsOf = ({ steps }: Copy): string =>
  allSteps
    .filter((step) => steps.includes(step))
    .map(({ id }) => id)
    .join(' ');

function textsOf({ work }: Submission, steps: Step[]): string[] {
  return steps.map(({ id }) => {
    const file = work.get(id);
    return file && 'text' in file ? file.text : '';
  });
}

const withoutLayout = (line: string): string => line.replaceAll(/\/\/.*|[\s;,'"{}]/g, '');

function sideBySide(
  step: Step,
  { given, starter }: Background,
  names: string[],
  texts: string[],
): JSX.Element {
  const prints = texts.map((text) => fingerprintsOf(text));
  const theirs = new Set(prints[1].hashes);
  const shared = new Set(prints[0].hashes.filter((it) => theirs.has(it) && !given.has(it)));
  const inStarter = new Set(starter.split('\n').map(withoutLayout));
  const listings = texts.map((text, side) => {
    const marked = linesWith(prints[side], shared);
    const lines = text.trimEnd().split('\n').slice(0, MOST_SHOWN.lines);
    // A run can begin in the starter's code and end in the student's.
    const isMarked = (line: string, at: number): boolean =>
      marked.has(at + 1) && !inStarter.has(withoutLayout(line));
    return (
      <figure>
        <figcaption>
          <b>{step.id}</b> {names[side]}
        </figcaption>
        <pre>
          {lines.map((line, at) => (isMarked(line, at) ? <mark>{`${line}\n`}</mark> : `${line}\n`))}
        </pre>
      </figure>
    );
  });
  return <div class="sides">{listings}</div>;
}

/** The files are read again, so that a large class need not be held in memory. */
export async function copiesSection<Student extends { label: string }>(
  { backgroundOf }: CopyFinder,
  copies: Copy[],
  roster: Student[],
  submissionOf: (student: Student) => Promise<Submission>,
): Promise<JSX.Element | undefined> {
  const cards: JSX.Element[] = [];
  for (const copy of copies.slice(0, MOST_SHOWN.copies)) {
    const steps = copy.steps.slice(0, MOST_SHOWN.steps);
    const [student, other] = [
      roster[copy.student],
      copy.other === undefined ? undefined : roster[copy.other],
    ];
    const names = [student.label, other?.label ?? "the handout's solutions"];
    const backgrounds = await Promise.all(steps.map(backgroundOf));
    const own = textsOf(await submissionOf(student), steps);
    const others = other
      ? textsOf(await submissionOf(other), steps)
      : backgrounds.map((it) => it.minified.text);
    cards.push(
      <details class="card copy">
        <summary>
          <b>{names[0]}</b> and <b>{names[1]}</b>: {idsOf(copy)}
        </summary>
        {steps.map((step, at) => sideBySide(step, backgrounds[at], names, [own[at], others[at]]))}
      </details>,
    );
  }
  if (cards.length === 0) return undefined;
  return (
    <>
      <h2 id="copies">Similar work</h2>
      <p class="quiet">
        A reason to ask, and not proof. No mark is changed, and students are not told. Lines that
        match are marked.
        {copies.length > cards.length &&
          ` These are the first ${cards.length} of the ${copies.length} in similar.csv.`}
      </p>
      {cards}
    </>
  );
}
