import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import { adviceOn } from '../../checker/advice.ts';
import type { TypeProblem } from '../../checker/type-advice.ts';
import {
  caughtOf,
  firstFailure,
  headlineOf,
  logOf,
  tally,
  type Verdict,
} from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { huntOf } from '../../course/inventions.ts';
import { withNeeds } from '../../course/flags.ts';
import type { Failure } from '../../kit/failure.ts';
import { describeFault } from '../../rules/fault.ts';
import { goToGame } from '../../ui/focus.ts';
import type { Playback } from '../../ui/stage.ts';
import { aboutStray } from '../../workspace/files.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { Link } from '../frame/address.tsx';
import { Bugs } from '../../kinds/hunt/bugs-view.tsx';
import { Pictures } from './pictures.tsx';
import { NextLink } from '../lesson/preset-pane.tsx';
import { checks } from '../common/workshop.ts';

interface Props {
  step: Step;
  checked: CheckedFile;
  types: TypeProblem[];
  next: Step | undefined;
  onPlayback(this: void, playback: Playback): void;
  onLine(this: void, line: number, at?: number): void;
  /** Given until the student has seen how to read a failure. */
  onHelp?(this: void): void;
  onFollow(this: void, isByKeyboard: boolean): void;
}

const TITLES = { passed: 'Passed!', failed: 'Not yet', 'not-started': 'Not started' };

/** The game that a verdict's first failing test played, if it has one. */
export function playbackOf(step: Step, verdict: Verdict): Playback | undefined {
  const test = verdict.status === 'failed' ? firstFailure(verdict) : undefined;
  const scenario = test?.failure?.scenario;
  if (!scenario) return undefined;
  const { features = [], mine = [] } = scenario;
  return {
    track: step.track.name,
    scenario,
    flags: withNeeds([...features, ...mine]),
    mine: [step.flag],
    test: test.name,
  };
}

export function ResultsPane({
  step,
  checked,
  types,
  next,
  onPlayback,
  onLine,
  onHelp,
  onFollow,
}: Props): JSX.Element {
  const { verdict, revision } = checked;
  const failure = verdict.status === 'failed' ? firstFailure(verdict)?.failure : undefined;
  const playback = playbackOf(step, verdict);
  const { cause, remarks } = adviceOn(verdict, types);
  const log = logOf(verdict);
  const isHunt = step.kind === 'hunt';
  const hunt = verdict.status === 'passed' && huntOf(step);
  const hadWorkLeft = useRef(false);
  hadWorkLeft.current ||= verdict.status !== 'passed';

  function open(): void {
    if (playback) onPlayback(playback);
    goToGame();
  }

  return (
    <section
      class={`verdict panel ${verdict.status} ${checks.checking.has(step) || checks.latest[step.id] !== checked ? 'checking' : ''}`}
      aria-label="Test results"
      data-revision={revision}
    >
      <span class="busy" aria-hidden="true">
        Checking…
      </span>
      {verdict.status === 'passed' && hadWorkLeft.current && <Confetti />}
      <div class="verdict-top">
        <div role="status">
          <h2>{TITLES[verdict.status]}</h2> {isHunt && <b>{caughtOf(verdict)} · </b>}
          <span class="tally">{tally([verdict])}</span>
        </div>
        {failure && onHelp && (
          <button class="link" onClick={onHelp}>
            How to read this
          </button>
        )}
        {playback && <button onClick={open}>Open in the game</button>}
        {isHeld(verdict) && <button onClick={() => checks.runAnyway(step)}>Run it anyway</button>}
        {verdict.status === 'passed' && <Onward {...{ step, next, onFollow }} />}
      </div>
      <div class="details" tabIndex={0} data-scrolls>
        <div role="status">
          {cause && (
            <button class="at-line cause" onClick={() => onLine(cause.line, cause.from)}>
              <b>Likely cause, line {cause.line}:</b> {cause.message}
            </button>
          )}
          {failure && <p class="test">✗ {headlineOf(verdict)}</p>}
          {isHunt && failure && !failure.fault && (
            <p class="sentence">That is not true of the real game, so it catches nothing.</p>
          )}
          {failure && <Sentence {...{ step, failure, onLine }} />}
          {verdict.status === 'not-started' && (
            <p class="sentence">Write your code at the TODO. The tests run by themselves.</p>
          )}
          {verdict.stray && <p class="sentence">{aboutStray(step, verdict.stray)}</p>}
          {remarks.map(({ by, line, from, message }, index) => (
            <button
              class={`at-line ${by === 'Warning' ? 'warning' : 'type-error'}`}
              key={index}
              onClick={() => onLine(line, from)}
            >
              <b>
                {by}, line {line}:
              </b>{' '}
              {message}
            </button>
          ))}
        </div>
        {failure && <Pictures step={step} failure={failure} />}
        {isHunt && !verdict.fault && <Bugs hunt={step} verdict={verdict} />}
        {hunt && (
          <p>
            Could your own tests tell a right answer from a wrong one?{' '}
            <Link to={`step=${hunt.id}`}>Hunt its bugs</Link>
          </p>
        )}
        {log.length > 0 && <pre>{`Your code logged:\n${log.join('\n')}`}</pre>}
        {verdict.status !== 'not-started' && (
          <ul>
            {verdict.tests.map((test, index) => !test.failure && <li key={index}>{test.name}</li>)}
          </ul>
        )}
      </div>
    </section>
  );
}

/** One that is about a line of this file leads there. */
function Sentence({
  step,
  failure,
  onLine,
}: Pick<Props, 'step' | 'onLine'> & { failure: Failure }): JSX.Element {
  const { fault, message } = failure;
  const line = fault?.file === step.files.exercise && fault.line;
  if (!line) return <p class="sentence">{message}</p>;
  return (
    <button class="at-line sentence" onClick={() => onLine(line, fault.from)}>
      <b>Line {line}:</b> {message.replace(describeFault({ ...fault, message: '' }), '')}
    </button>
  );
}

function Onward({ step, next, onFollow }: Pick<Props, 'step' | 'next' | 'onFollow'>): JSX.Element {
  const link = (to: string, words: string): JSX.Element => (
    <Link class="button primary" to={to}>
      {words} →
    </Link>
  );
  if (step.kind === 'repair')
    return link(`step=${huntOf(step.of as Step)?.id}`, 'Back to the hunt');
  if (step.kind && step.kind !== 'hunt') return link('preset=mine', 'Play it in your game');
  return next ? (
    <NextLink {...{ next, onFollow }} />
  ) : (
    link('preset=mine', 'All done! Play your game')
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 24 }, (_, index) => (
        <i key={index} style={{ '--index': index, '--reach': (index * 7) % 11 }} />
      ))}
    </div>
  );
}
