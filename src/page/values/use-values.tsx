// Joins the values to the editor and the game.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { LiveLink } from '../../browser/live-link.ts';
import type { Step } from '../../course/catalogue.ts';
import { viewOf } from '../../sandbox/trace/view.ts';
import { useFollowing } from '../../ui/use-following.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import type { Notes } from '../editor/notes.ts';
import { pageOf } from '../frame/arena.tsx';
import { editor, following } from '../common/workshop.ts';
import { Words } from './words.tsx';

function notesOf({ trace, call, momentAt, isStepping }: typeof following): Notes | undefined {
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

function logsOf({ logs }: LiveLink): Notes {
  const beside: Notes['beside'] = new Map();
  for (const [line, words] of Object.entries(logs)) {
    beside.set(Number(line), {
      key: words,
      content: <span class="happened is-log">the game logged {words.slice(0, 200)}</span>,
    });
  }
  return { beside };
}

/** Gives what covers the game while a moment is being looked at. */
export function useValues(
  step: Step | undefined,
  checked: CheckedFile | undefined,
  link: LiveLink | undefined,
): ComponentChildren {
  useFollowing(following, () => following.version);
  const { trace, call, momentAt, isStepping, pointed, isOn } = following;
  const verdict = checked?.verdict.status === 'not-started' ? undefined : checked?.verdict;
  useLayoutEffect(() => following.follow(step, verdict), [step, verdict]);
  useLayoutEffect(
    () => editor.note('values', trace?.text, notesOf(following)),
    [step, trace, call, momentAt, isStepping],
  );

  useLayoutEffect(() => {
    if (!link) return undefined;
    let logs: LiveLink['logs'] | undefined;
    function hear(heard: LiveLink): void {
      following.hearGame(heard);
      if (heard.logs !== logs) editor.note('logs', undefined, logsOf(heard));
      ({ logs } = heard);
    }
    hear(link);
    return link.subscribe(() => hear(link));
  }, [link]);

  const moment = pointed || isStepping ? call?.moments[pointed?.moment ?? momentAt] : undefined;
  const state = moment?.state === undefined ? undefined : call?.states[moment.state];
  const Moment = step && pageOf(step.track).Moment;
  const isCovered = Boolean(state && Moment);
  if (link) Object.assign(link, { isHeld: isCovered, isRecording: isOn });
  if (!moment || !Moment || !isCovered) return undefined;
  const own = moment.words.flatMap((it) =>
    typeof it === 'string' || it.full ? [] : (it.spots ?? []),
  );
  return (
    <div class="moment">
      <p>
        <b>The game at line {moment.line}.</b> {isStepping && 'Click here to go back to playing.'}
      </p>
      <Moment state={state} lit={pointed?.spots ?? own} />
    </div>
  );
}
