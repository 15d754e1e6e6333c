// One student's code for one step, with its failure and its values. It knows nothing of where they come from.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { OUTCOMES, type Mark } from '../../../grading/marking/mark.ts';
import { adviceNotes, invention, testList } from '../../../grading/output/results.tsx';
import type { Trace } from '../../../sandbox/trace/types.ts';
import { endOf, labelOf } from '../../../sandbox/trace/view.ts';
import { CodeWithValues } from './code-with-values.tsx';
import { useResult } from './use-result.ts';

interface CodeProps {
  mark: Mark;
  text: string;
  /** Records one test of the file. Without this, no values are shown. */
  traceOf?(this: void, test: number): Promise<Trace | undefined>;
}

function Menu({
  label,
  labels,
  at,
  onChoose,
}: {
  label: string;
  labels: string[];
  at: number;
  onChoose(this: void, at: number): void;
}): JSX.Element {
  return (
    <select
      aria-label={label}
      value={at}
      onChange={(event) => onChoose(Number(event.currentTarget.value))}
    >
      {at < 0 && <option value={-1}>Choose a {label.toLowerCase()} to see its values</option>}
      {labels.map((it, place) => it && <option value={place}>{it}</option>)}
    </select>
  );
}

function Code({ mark, text, traceOf }: CodeProps): JSX.Element {
  const chosen = useSignal<{ test: number; call?: number; visit?: number }>({
    test: mark.tests.findIndex((it) => it.failure),
  });
  const { test, visit = -1 } = chosen.value;
  const trace = useResult(async () => (test < 0 ? undefined : traceOf?.(test)), [test])?.value;
  const callAt = chosen.value.call ?? trace?.opensAt ?? 0;
  const call = trace?.calls[callAt];
  const rounds =
    call?.visits.map((it) => labelOf(call, it) && `line ${it.line}, ${labelOf(call, it)}`) ?? [];

  // A file opens with comments and imports that every student has.
  const box = useRef<HTMLDivElement>(null);
  const firstLine =
    text.split('\n').findIndex((it) => /^(export|function|const|let)\b/.test(it)) + 1;
  useEffect(() => {
    const line = box.current?.querySelector<HTMLElement>(`.listing > :nth-child(${firstLine})`);
    box.current?.scrollTo(0, line ? line.offsetTop - 60 : 0);
  }, [firstLine, trace]);

  return (
    <>
      <div ref={box} class="code-box" tabIndex={0} role="region" aria-label="The student's code">
        <CodeWithValues
          {...{ text, trace, call }}
          momentAt={call?.visits[visit] && endOf(call, call.visits[visit])}
        />
      </div>
      {traceOf && (
        <div class="pickers">
          <Menu
            label="Test"
            at={test}
            labels={mark.tests.map((it) => `${it.failure ? '✗' : '✓'} ${it.name}`)}
            onChoose={(at) => (chosen.value = { test: at })}
          />
          {trace && trace.calls.length > 1 && (
            <Menu
              label="Call"
              at={callAt}
              labels={trace.calls.map((it, at) => `call ${trace.skipped + at + 1}: ${it.title}`)}
              onChoose={(at) => (chosen.value = { test, call: at })}
            />
          )}
          {rounds.some(Boolean) && (
            <Menu
              label="Round"
              at={visit}
              labels={rounds}
              onChoose={(at) => (chosen.value = { test, call: callAt, visit: at })}
            />
          )}
        </div>
      )}
    </>
  );
}

/** The file, or a student's own features. */
export function WorkCode({ mark, traceOf }: Omit<CodeProps, 'text'>): JSX.Element {
  const { work, inventions, outcome } = mark;
  if (work && 'text' in work)
    return <Code key={`${mark.step.id} ${work.text}`} {...{ mark, traceOf }} text={work.text} />;
  const shown: ComponentChildren = inventions?.map(invention) ?? (
    <p class="quiet">There is no code to show: {OUTCOMES[outcome]}.</p>
  );
  return (
    <div class="code-box" tabIndex={0} role="region" aria-label="The student's code">
      {shown}
    </div>
  );
}

/** Why it lost points: the likely cause, and the tests that fail before those that pass. */
export function WorkResults({ mark }: { mark: Mark }): JSX.Element {
  const tests = mark.tests.toSorted((a, b) => Number(!a.failure) - Number(!b.failure));
  return (
    <>
      {adviceNotes(mark)}
      {tests.length > 0 && testList(tests, mark.problem)}
    </>
  );
}
