import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import type { ChosenAdvice, Remark } from '../../checker/advice.ts';
import { FUNCTION_STATES } from '../../checker/each-function.ts';
import { firstFailure, headlineOf, logOf, tally, type TestResult } from '../../checker/verdict.ts';
import { withNeeds } from '../../course/flags.ts';
import type { Settings } from '../../course/settings.ts';
import { firstTodoLine } from '../../course/starter.ts';
import { isStep, type Work } from '../../course/work.ts';
import type { Failure } from '../../kit/failure.ts';
import { describeFault } from '../../rules/fault.ts';
import { goToGame } from '../../ui/focus.ts';
import type { Playback } from '../../ui/stage.ts';
import { aboutStray } from '../../workspace/files.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { Pictures } from '../common/pictures.tsx';
import { statusIn } from '../common/work-link.tsx';
import { checks } from '../common/workshop.ts';
import { FixButtons } from '../editor/fix-buttons.tsx';
import { Link } from '../frame/address.tsx';
import { kindPageOf, kindPages } from '../kinds/index.ts';
import { NextLink } from '../lesson/preset-pane.tsx';
import { InOrder } from '../values/in-order.tsx';
import { testOnShow } from '../values/values.ts';

interface Props {
  work: Work;
  settings: Settings;
  checked: CheckedFile;
  advice: ChosenAdvice;
  next: Work | undefined;
  onPlayback(this: void, playback: Playback): void;
  onLine(this: void, line: number, at?: number): void;
  /** Given until the student has seen how to read a failure. */
  onHelp?(this: void): void;
  onFollow(this: void, isByKeyboard: boolean): void;
}

const TITLES = { passed: 'Passed!', failed: 'Not yet', 'not-started': 'Not started' };

/** The game that a failing test played, if it has one. */
export function playbackOf(work: Work, test: TestResult | undefined): Playback | undefined {
  const scenario = test?.failure?.scenario;
  if (!scenario) return undefined;
  const { features = [], mine = [] } = scenario;
  return {
    track: work.track.name,
    scenario,
    flags: withNeeds(checks.catalogue.value, [...features, ...mine]),
    mine: [work.flag],
    test: test.name,
  };
}

export function ResultsPane({
  work,
  settings,
  checked,
  advice,
  next,
  onPlayback,
  onLine,
  onHelp,
  onFollow,
}: Props): JSX.Element {
  const { verdict, revision } = checked;
  const status = statusIn(work, checked);
  const isBegun = status !== 'not-started';
  const test = testOnShow(verdict);
  const isOtherTest = test && test !== firstFailure(verdict);
  const failure = test?.failure;
  const playback = playbackOf(work, test);
  const { cause, remarks, functions } = advice;
  const log = isOtherTest ? test.log : logOf(verdict);
  const kindPage = kindPageOf(work);
  const { Results } = kindPage;
  const lead = failure && kindPage.beforeFailure?.(failure);
  const isChecking =
    checks.checking.value.includes(work.id) || checks.latest.value[work.id] !== checked;
  const hadWorkLeft = useRef(false);
  hadWorkLeft.current ||= status !== 'passed';

  const remarkButtons = (by: Remark['by']): JSX.Element[] =>
    remarks
      .filter((it) => it.by === by)
      .map(({ line, from, message }) => (
        <button
          class={`at-line ${by === 'Warning' ? 'warning' : 'type-error'}`}
          key={line}
          onClick={() => onLine(line, from)}
        >
          <b>
            {by}, line {line}:
          </b>{' '}
          {message}
        </button>
      ));

  function open(): void {
    if (playback) onPlayback(playback);
    goToGame();
  }

  return (
    <section
      class={`verdict panel ${status} ${isChecking ? 'checking' : ''}`}
      aria-label="Test results"
      data-revision={revision}
      data-cause={cause?.line}
    >
      <span class="busy" aria-hidden="true">
        Checking…
      </span>
      {status === 'passed' && hadWorkLeft.current && <Confetti />}
      <div class="verdict-top">
        <div role="status">
          <h2>{TITLES[status]}</h2> {isBegun && verdict.summary && <b>{verdict.summary} · </b>}
          {isBegun && <span class="tally">{tally([verdict])}</span>}
        </div>
        {failure && onHelp && (
          <button class="link" onClick={onHelp}>
            How to read this
          </button>
        )}
        {playback && (
          <button data-for-game onClick={open}>
            Open in the game
          </button>
        )}
        {isHeld(verdict) && <button onClick={() => checks.runAnyway(work)}>Run it anyway</button>}
        {verdict.status === 'passed' && <Onward {...{ work, next, onFollow }} isPlain={!isBegun} />}
      </div>
      <div class="details" tabIndex={isBegun ? 0 : undefined} data-scrolls>
        <div role="status">
          <div class={cause && 'cause'}>
            {cause && (
              <button class="at-line" onClick={() => onLine(cause.line, cause.from)}>
                <b>Likely cause, line {cause.line}:</b> {cause.message}
              </button>
            )}
            <FixButtons {...{ checked, cause }} />
          </div>
          {failure && <p class="test">✗ {isOtherTest ? test.name : headlineOf(verdict)}</p>}
          {test && !failure && (
            <p class="sentence">✓ "{test.name}" passes. Another test does not.</p>
          )}
          {lead && <p class="sentence">{lead}</p>}
          {failure && (isOtherTest || !advice.isCauseEnough) && (
            <Sentence {...{ work, failure, onLine }} />
          )}
          {remarkButtons('Warning')}
          {!isBegun && <p class="sentence">{invitationTo(work, checked)}</p>}
          {status === 'passed' && <LessonEnd {...{ work, settings }} />}
          {verdict.stray && <p class="sentence">{aboutStray(work, verdict.stray)}</p>}
        </div>
        {functions.length > 0 && (
          <ul class="functions" aria-label="Your functions">
            {functions.map(({ name, state }) => (
              <li key={name} data-state={state}>
                <span aria-hidden="true">{FUNCTION_STATES[state].sign}</span>{' '}
                <code translate={false}>{name}</code> {FUNCTION_STATES[state].words}
              </li>
            ))}
          </ul>
        )}
        {failure && <Pictures track={work.track} failure={failure} />}
        <div role="status">{remarkButtons('TypeScript')}</div>
        {Results && <Results work={work} verdict={verdict} />}
        {isBegun &&
          isStep(work) &&
          kindPages.map(({ AfterStepPasses, WhileStepFails }) => {
            const Offer = status === 'passed' ? AfterStepPasses : WhileStepFails;
            return Offer && <Offer step={work} checked={checked} />;
          })}
        {log.length > 0 && (
          <>
            <p>Your code logged:</p>
            <pre>
              <InOrder text={log.join('\n')} />
            </pre>
          </>
        )}
        {isBegun && (
          <ul>{verdict.tests.map((it, index) => !it.failure && <li key={index}>{it.name}</li>)}</ul>
        )}
      </div>
    </section>
  );
}

function invitationTo(work: Work, { source }: CheckedFile): string {
  const hasTodo = 'text' in source && firstTodoLine(source.text) !== undefined;
  if (hasTodo) return 'Write your code in place of the line todo(). The tests run by themselves.';
  return work.holds === 'tests'
    ? 'Write a test. It runs by itself.'
    : 'Change the code, and watch the game.';
}

/** Shown under the last step of one of the course's lessons. */
function LessonEnd({ work, settings }: Pick<Props, 'work' | 'settings'>): JSX.Element | null {
  const lesson = settings.lessons.find(({ steps }) => steps.at(-1) === work.id);
  if (!lesson) return null;
  return (
    <p class="lesson-end">
      <b>End of the lesson: {lesson.title}</b> {lesson.end}
    </p>
  );
}

/** A failure's sentence. If it is about a line of this file, clicking it leads to that line. */
function Sentence({
  work,
  failure,
  onLine,
}: Pick<Props, 'work' | 'onLine'> & { failure: Failure }): JSX.Element {
  const { fault, message } = failure;
  const line = fault?.file === work.files.exercise && fault.line;
  if (!line) return <p class="sentence">{message}</p>;
  return (
    <button class="at-line sentence" onClick={() => onLine(line, fault.from)}>
      <b>Line {line}:</b> {message.replace(describeFault({ ...fault, message: '' }), '')}
    </button>
  );
}

function Onward({
  work,
  next,
  onFollow,
  isPlain,
}: Pick<Props, 'work' | 'next' | 'onFollow'> & { isPlain: boolean }): JSX.Element {
  const link = (to: string, words: string): JSX.Element => (
    <Link class="button primary" to={to}>
      {words} →
    </Link>
  );
  const onward = kindPageOf(work).onward?.(work);
  if (onward) return link(onward.to, onward.words);
  return next ? (
    <NextLink {...{ next, onFollow, isPlain }} />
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
