// Joins the values to the editor and the game.
import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { LiveLink } from '../../browser/live-link.ts';
import type { Work } from '../../course/work.ts';
import { viewOf } from '../../sandbox/trace/view.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { checks } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import type { Notes } from '../editor/notes.ts';
import { viewsOf } from '../frame/track-views.ts';
import { InOrder } from './in-order.tsx';
import { callIn, values, type ValuesView } from './values.ts';
import { Words } from './words.tsx';

function notesOf(view: ValuesView): Notes | undefined {
  const { trace, momentAt, isStepping } = view;
  const call = callIn(view);
  if (!trace || !call) return undefined;
  const { notes, unrun } = viewOf(call, momentAt, trace.statements);
  const beside: Notes['beside'] = new Map();
  for (const line of new Set(notes.map((it) => it.line))) {
    const here = notes.filter((it) => it.line === line);
    beside.set(line, {
      key: JSON.stringify(here),
      content: here.map((it) => <Words moment={it} at={it.at} />),
    });
  }
  return { beside, dimmed: unrun, current: isStepping ? call.moments[momentAt]?.line : undefined };
}

/** What the live game last logged, on each line that the values on show have nothing to say of. */
function logsOf(logs: Record<number, string>, view: ValuesView): Notes | undefined {
  if (!view.isOn || view.subject === 'game' || Object.keys(logs).length === 0) return undefined;
  const taken = notesOf(view)?.beside;
  const beside: Notes['beside'] = new Map();
  for (const [line, words] of Object.entries(logs)) {
    if (taken?.has(Number(line))) continue;
    const content = (
      <span class="happened is-log" translate={false}>
        the game logged <InOrder text={words.slice(0, 200)} />
      </span>
    );
    beside.set(Number(line), { key: words, content });
  }
  return { beside };
}

/** Gives what covers the game while a moment is being looked at. `isMine`: it plays the student's file. */
export function useValues(
  work: Work | undefined,
  checked: CheckedFile | undefined,
  link: LiveLink | undefined,
  isMine: boolean,
): ComponentChildren {
  const view = values.view.value;
  const { trace, momentAt, isStepping, pointed } = view;
  const call = callIn(view);
  const verdict = checked?.verdict.status === 'not-started' ? undefined : checked?.verdict;
  useLayoutEffect(() => values.follow(work?.id, verdict), [work?.id, verdict]);
  useLayoutEffect(
    () => editor.note('values', trace?.text, notesOf(values.view.peek())),
    [work?.id, trace, call, momentAt, isStepping],
  );

  useLayoutEffect(() => {
    if (!link || !work) return undefined;
    const stops = [
      effect(() => {
        const { isPaused, trace: inGame, troubles } = link;
        const isStill = isPaused || troubles.value.fault;
        values.hearGame(isStill ? { isPaused, isMine, trace: inGame.value } : undefined);
      }),
      effect(() => {
        const logs = logsOf(link.logs.value, values.view.value);
        // The game may be playing an earlier version, whose lines are not those in the editor.
        const played = checks.played.peek()[work.id]?.verdict.compiled?.text;
        editor.note('logs', logs?.beside.size ? played : undefined, logs);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [link, work?.id, isMine]);

  const moment = pointed || isStepping ? call?.moments[pointed?.moment ?? momentAt] : undefined;
  const state = moment?.state === undefined ? undefined : call?.states[moment.state];
  const Moment = work && viewsOf(work.track).Moment;
  const isCovered = Boolean(state && Moment);
  if (link) link.isHeld = isCovered;
  if (!moment || !Moment || !isCovered) return undefined;
  const mentioned = moment.words.flatMap((it) =>
    typeof it === 'string' || it.full ? [] : (it.spots ?? []),
  );
  return (
    <div class="moment">
      <p>
        <b>The game at line {moment.line}.</b> {isStepping && 'Click here to go back to playing.'}
      </p>
      <Moment catalogue={checks.catalogue.value} state={state} lit={pointed?.spots ?? mentioned} />
    </div>
  );
}
