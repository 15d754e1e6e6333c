import type { JSX } from 'preact';
import type { Call, Phrase, Trace } from '../../sandbox/trace/types.ts';
import { textOf, viewOf } from '../../sandbox/trace/view.ts';
import { CodeLine } from './code-line.tsx';

interface Props {
  text: string;
  /** The first and last line to show, if not all. */
  lines?: [number, number];
  trace?: Trace;
  call?: Call;
}

const isCutShort = (phrase: Phrase): boolean => typeof phrase !== 'string' && 'full' in phrase;

/** Code that cannot be typed in. Given a call, each line has beside it what happened there. */
export function RunListing({
  text,
  lines: [first, last] = [1, Infinity],
  trace,
  call,
}: Props): JSX.Element {
  const view = trace && call && viewOf(call, call.moments.length - 1, trace.statements);
  // A whole game, cut short, tells a beginner nothing.
  const notes = view?.notes.filter(
    ({ kind, words }) => kind !== 'start' || !words.some(isCutShort),
  );
  const shown = text
    .trimEnd()
    .split('\n')
    .map((code, at) => ({ code, line: at + 1 }))
    .slice(first - 1, last);
  return (
    <ol class="run-listing" aria-label="The code">
      {shown.map(({ code, line }) => (
        <li
          key={line}
          value={line}
          class={view?.unrun.some((it) => it.line === line) ? 'not-run' : undefined}
        >
          <CodeLine text={code} />
          {notes
            ?.filter((it) => it.line === line)
            .map(({ words }) => (
              <span class="what-happened" translate={false}>
                {textOf(words)}
              </span>
            ))}
        </li>
      ))}
    </ol>
  );
}
