import type { JSX } from 'preact';
import type { Call, Trace } from '../../sandbox/trace/types.ts';
import { textOf, viewOf } from '../../sandbox/trace/view.ts';
import { CodeLine } from './code-line.tsx';

interface Props {
  text: string;
  /** The first and last line to show, if not all. */
  lines?: [number, number];
  trace?: Trace;
  call?: Call;
}

/** Code that cannot be typed in. Given a call, each line has beside it what happened there. */
export function RunListing({
  text,
  lines: [first, last] = [1, Infinity],
  trace,
  call,
}: Props): JSX.Element {
  const view = trace && call && viewOf(call, call.moments.length - 1, trace.statements);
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
          {view?.notes
            .filter((it) => it.line === line && it.words.length > 0)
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
