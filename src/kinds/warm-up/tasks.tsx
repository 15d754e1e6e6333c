// The three things that a warm-up can ask: to predict, to put lines in order, and to write.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showValue } from '../../base/show-value.ts';
import type { Verdict } from '../../checker/verdict.ts';
import { useFiles } from '../../page/common/use-files.ts';
import { checks } from '../../page/common/workshop.ts';
import { editor } from '../../page/editor/editor.ts';
import { store } from '../../page/start/open-store.ts';
import type { Trace } from '../../sandbox/trace/types.ts';
import { readExercise } from '../../workspace/files.ts';
import { Choices } from './choices.tsx';
import { LineOrder } from './line-order.tsx';
import { RunListing } from './run-listing.tsx';
import { aroundBlank, inOrder, orderIn, starterText, withAnswer } from './text.ts';
import type { WarmUpWork } from './warm-ups.ts';

/** Stores a change that was made by a click, and checks it at once. */
function change(work: WarmUpWork, text: string): void {
  checks.type(work, text);
  checks.rest();
}

export function textOfFile(work: WarmUpWork): string {
  const source = readExercise(store, work);
  return 'text' in source ? source.text : '';
}

interface PredictProps {
  work: WarmUpWork;
  verdict: Verdict;
  chosen: string | undefined;
  onChoose(this: void, choice: string): void;
}

export function Predict({ work, verdict, chosen, onChoose }: PredictProps): JSX.Element {
  const { warmUp } = work;
  const { question = '', choices } = warmUp.predict ?? {};
  const [trace, setTrace] = useState<Trace>();
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (verdict.status === 'not-started') setTrace(undefined);
    else void checks.trace(verdict, 0).then(setTrace);
  }, [verdict]);

  function run(event: Event): void {
    event.preventDefault();
    setAsking(chosen === undefined);
    if (chosen !== undefined) change(work, withAnswer(warmUp, chosen));
  }

  return (
    <form id="prediction" class="prediction" onSubmit={run}>
      <RunListing text={starterText(warmUp)} trace={trace} call={trace?.calls.at(-1)} />
      {choices ? (
        <Choices {...{ question, chosen, onChoose }} choices={choices.map(showValue)} />
      ) : (
        <p class="question">{question}</p>
      )}
      {verdict.status !== 'passed' && <button class="primary">Run it</button>}{' '}
      <span role="alert">{isAsking && chosen === undefined && 'Choose an answer first.'}</span>
    </form>
  );
}

export function Order({ work }: { work: WarmUpWork }): JSX.Element {
  const { warmUp } = work;
  useFiles(work.files.exercise);
  return (
    <LineOrder
      {...aroundBlank(warmUp)}
      lines={orderIn(warmUp, textOfFile(work))}
      onOrder={(lines) => change(work, inOrder(warmUp, lines))}
    />
  );
}

/** The page's one editor. In an untouched file, the cursor and an arrow are at the place to change. */
export function Write({
  work,
  isUntouched,
}: {
  work: WarmUpWork;
  isUntouched: boolean;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { warmUp } = work;
  const upToCursor = `${aroundBlank(warmUp).above}${warmUp.write?.begins}`;
  useLayoutEffect(() => {
    box.current?.append(editor.element);
    editor.show(work);
    if (textOfFile(work) === starterText(warmUp)) editor.placeCursor(upToCursor.length);
  }, [work.id]);
  useLayoutEffect(() => {
    const arrow = { key: 'here', content: <span class="change-here">← change this line</span> };
    const beside = new Map([[upToCursor.split('\n').length, arrow]]);
    editor.note('logs', undefined, isUntouched ? { beside } : undefined);
  }, [work.id, isUntouched]);
  return <div class="editor" ref={box} data-own-keys />;
}
