import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NO_ADVICE, type ChosenAdvice } from '../../checker/advice.ts';
import { firstFailure, type Verdict } from '../../checker/verdict.ts';
import type { ScreenProps } from '../../page/common/kind-page.ts';
import { FixButtons } from '../../page/editor/fix-buttons.tsx';
import { Link } from '../../page/frame/address.tsx';
import type { CheckedFile } from '../../workspace/queue.ts';
import { indented } from './lines.ts';
import { RunListing } from './run-listing.tsx';
import { filledWith, inOrder } from './text.ts';
import type { WarmUpWork } from './warm-ups.ts';

/** Why the code has not done the task yet: the likely cause if one is known, and else what went wrong. */
function reasonOf(verdict: Verdict, { cause, remarks }: ChosenAdvice): string | undefined {
  if (cause) return `Line ${cause.line}: ${cause.message}`;
  const { message, fault } = firstFailure(verdict)?.failure ?? {};
  const failure = fault?.line
    ? `Line ${fault.line}: ${fault.message}`
    : (fault?.message ?? message);
  return remarks[0] ? `${failure} Look at line ${remarks[0].line}: ${remarks[0].message}` : failure;
}

function sentenceOn(
  { warmUp }: WarmUpWork,
  verdict: Verdict,
  advice: ChosenAdvice,
): string | undefined {
  if (verdict.status === 'passed')
    return warmUp.predict ? 'Yes! That is what the code does.' : 'It works!';
  if (verdict.status === 'not-started') return undefined;
  if (warmUp.predict) {
    const result = warmUp.predict.choices
      ? reasonOf(verdict, NO_ADVICE)
      : 'The board shows what it did.';
    return `Let's see. The code ran, and its values are beside the lines. ${result} Choose again, and run it.`;
  }
  if (warmUp.order && verdict.fault)
    return 'In this order the code cannot run. Each { needs a } below it.';
  // Advice about a line would tell the student to type, and here they can only move lines.
  return warmUp.order
    ? firstFailure(verdict)?.failure?.fault
      ? 'In this order, some parts get no answer. Keep moving the lines.'
      : firstFailure(verdict)?.failure?.message
    : reasonOf(verdict, advice);
}

interface Props extends Pick<ScreenProps<WarmUpWork>, 'work' | 'advice' | 'next'> {
  checked: CheckedFile;
}

/** One sentence on how the warm-up stands, and the way on. */
export function Outcome({ work, checked, advice, next }: Props): JSX.Element {
  const { verdict, revision } = checked;
  const [isShowing, setShowing] = useState(false);
  const { order, write } = work.warmUp;
  const example = order ? indented(order, '').join('\n') : write?.right[0];
  const isPassed = verdict.status === 'passed';
  const box = useRef<HTMLDivElement>(null);
  const opening = useRef(revision);
  // In a small window the answer to a change would be below the fold.
  useLayoutEffect(() => {
    if (revision !== opening.current) box.current?.scrollIntoView({ block: 'nearest' });
  }, [revision]);
  return (
    <div ref={box} class={`warm-up-outcome ${verdict.status}`} data-revision={revision}>
      <p role="status">
        {isPassed && <span aria-hidden="true">✓ </span>}
        {sentenceOn(work, verdict, advice)}
      </p>
      {write && <FixButtons checked={checked} cause={advice.cause} />}
      {isPassed && (
        <Link class="button primary" to={next ? `step=${next.urlName}` : 'preset=mine'}>
          Next: {next?.feature.title ?? 'play your game'} →
        </Link>
      )}
      {verdict.status === 'failed' && example && (
        <button class="link" aria-expanded={isShowing} onClick={() => setShowing(!isShowing)}>
          Show me one answer
        </button>
      )}
      {verdict.status === 'failed' && example && isShowing && (
        <RunListing text={order ? inOrder(work.warmUp, order) : filledWith(work.warmUp, example)} />
      )}
    </div>
  );
}
