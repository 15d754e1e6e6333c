import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import { fromPlain } from '../../course/plain-exercise.ts';
import type { Call } from '../../sandbox/trace/types.ts';
import { endOf, labelOf, textOf } from '../../sandbox/trace/view.ts';
import './values.css';
import { callIn, gameTraceIn, values, type ValuesView } from './values.ts';
import { Words } from './words.tsx';

function SubjectMenu(): JSX.Element {
  const { verdict, subject } = values.view.value;
  const choose = (value: string): void => values.choose(value === 'game' ? value : Number(value));
  return (
    <select
      aria-label="Test"
      value={subject ?? ''}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {subject === undefined && <option value="">Choose a test to see its values</option>}
      {gameTraceIn(values.view.value) && <option value="game">The paused game</option>}
      {verdict?.tests.map(({ name, failure }, at) => (
        <option value={at}>
          {failure ? '✗' : '✓'} {name}
        </option>
      ))}
    </select>
  );
}

/** Lists the rounds of loops, and the calls of a function that is called more than once. */
function RoundMenu({ call }: { call: Call }): JSX.Element | null {
  const rounds = [...call.visits.entries()]
    .map(([at, visit]) => ({ at, visit, label: labelOf(call, visit) }))
    .filter((it) => it.label);
  if (rounds.length === 0) return null;
  const here = call.moments
    .slice(0, values.view.value.momentAt + 1)
    .findLast(({ visit }) => rounds.some(({ at }) => at === visit));
  const isOneLoop = rounds.every(({ visit }) => visit.series === rounds[0].visit.series);
  const choose = (value: string): void =>
    values.goToMoment(endOf(call, call.visits[Number(value)]));
  return (
    <select
      aria-label="Round"
      value={here?.visit ?? rounds[0].at}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {rounds.map(({ at, visit, label }) => (
        <option value={at}>
          {isOneLoop ? label : `${visit.name ?? `line ${visit.line}`}, ${label}`}
        </option>
      ))}
    </select>
  );
}

/** Why a paused game has no values, if it has none. */
function whyNoneInGame(view: ValuesView): string | undefined {
  const { game, verdict } = view;
  if (!game?.isPaused || gameTraceIn(view)) return undefined;
  if (!game.isMine) return 'The paused game is not playing your code.';
  if (!game.trace) return undefined;
  if (game.trace.isWoundBack) return 'The values from this far back in the game are not kept.';
  const hooks = verdict?.compiled ? fromPlain(verdict.compiled).feature.hooks : [];
  const wanted = hooks.length === 1 ? hooks[0] : 'one of your functions';
  return `The paused game has not run your latest code. Play until it calls ${wanted}.`;
}

/** Says which moment the values are from, or why there are none. */
function aboutMoment(view: ValuesView): string | undefined {
  const { subject, trace, isWaiting } = view;
  const seconds = Math.round((callIn(view)?.msAgo ?? 0) / 1000);
  if (subject === 'game')
    return seconds > 0 ? `This call was ${plural(seconds, 'second')} ago in the game.` : undefined;
  if (subject !== undefined && !isWaiting) {
    if (!trace) return 'This test has no values, as it could not be run again.';
    if (trace.calls.length === 0) return 'This test never called your code.';
  }
  const why = whyNoneInGame(view);
  return why && subject !== undefined ? `${why} These values are from a test.` : why;
}

function Status(): JSX.Element | null {
  const { momentAt, isStepping } = values.view.value;
  const call = callIn(values.view.value);
  const moment = call?.moments[momentAt];
  if (!isStepping || !call || !moment) return null;
  const label = labelOf(call, call.visits[moment.visit]);
  return (
    <p key={`${momentAt} ${textOf(moment.words)}`}>
      Line {moment.line}
      {label && `, ${label}`}: {moment.words.length === 0 && 'it begins'}
      <Words moment={moment} at={momentAt} isFocusable />
      {call.isCut &&
        momentAt >= call.moments.length - 2 &&
        ' Only the beginning of this call is recorded.'}
    </p>
  );
}

interface Props {
  /** If not, the bar is in view only while a test fails or the game is paused. */
  isAlwaysShown: boolean;
  onHelp(this: void): void;
}

/** Picks the test, the call and the round whose values stand beside the code, and steps through them. */
export function ValuesBar({ isAlwaysShown, onHelp }: Props): JSX.Element | null {
  const { isOn, verdict, subject, trace, callAt, momentAt } = values.view.value;
  const call = callIn(values.view.value);
  if (!isOn || !verdict?.compiled) return null;
  const about = aboutMoment(values.view.value);
  return (
    <section
      class="values"
      aria-label="Values"
      hidden={!isAlwaysShown && subject === undefined && !about}
      data-length={trace?.text.length}
      data-own-keys
      onKeyDown={({ key }) => key === 'Escape' && values.backToGame()}
    >
      <div role="status">
        {about && <p>{about}</p>}
        <Status />
      </div>
      <div class="pickers">
        <SubjectMenu />
        {trace && trace.calls.length > 1 && (
          <select
            aria-label="Call"
            value={callAt}
            onChange={(event) => values.goToCall(Number(event.currentTarget.value))}
          >
            {trace.calls.map(({ title }, at) => (
              <option value={at} translate={false}>
                call {trace.skipped + at + 1}: {title}
              </option>
            ))}
          </select>
        )}
        {call && <RoundMenu call={call} />}
        {call && (
          <>
            <button
              aria-label="Line before"
              title="Line before"
              onClick={() => values.goToMoment(momentAt - 1)}
            >
              ‹
            </button>
            <button
              aria-label="Next line"
              title="Next line"
              onClick={() => values.goToMoment(momentAt + 1)}
            >
              ›
            </button>
          </>
        )}
        <button
          class="quiet"
          aria-label="Help with values"
          title="Help with values"
          onClick={onHelp}
        >
          ?
        </button>
      </div>
    </section>
  );
}
