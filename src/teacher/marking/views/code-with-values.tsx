// A student's file with the values of one call beside its lines. It takes plain data, and runs nothing.
import type { JSX } from 'preact';
import { numberedLines } from '../../../grading/output/results.tsx';
import '../../../page/values/values.css';
import type { Call, Trace } from '../../../sandbox/trace/types.ts';
import { openingOf, textOf, viewOf } from '../../../sandbox/trace/view.ts';

interface Props {
  text: string;
  trace?: Trace;
  call?: Call;
  /** The place in the call's moments from which it is seen. By default, the one that matters most. */
  momentAt?: number;
}

export function CodeWithValues({ text, trace, call, momentAt }: Props): JSX.Element {
  const notes =
    trace && call ? viewOf(call, momentAt ?? openingOf(call), trace.statements).notes : [];
  function beside(line: number): JSX.Element | undefined {
    const here = notes.filter((it) => it.line === line);
    if (here.length === 0) return undefined;
    return (
      <span class="beside">
        {here.map(({ kind, words }) => (
          <span class={`happened is-${kind}`}>{textOf(words)}</span>
        ))}
      </span>
    );
  }
  return numberedLines(text, beside);
}
