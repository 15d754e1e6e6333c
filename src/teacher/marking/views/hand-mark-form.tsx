import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Student } from '../../../grading/intake/student.ts';
import { numberIn, readsTwoWays } from '../../../grading/sheets/numbers.ts';
import { commentsToUseAgain, giveByHand, handMarkOf } from '../by-hand.ts';
import { whyFailed } from '../telling.ts';

const LONGEST_COMMENT = 2000;

interface Props {
  student: Student;
  part: string;
  /** What counts unless a mark is given. */
  earned: number;
  worth: number;
  /** Called for Enter in the mark, and for Ctrl+Enter anywhere in the form. */
  onNext(this: void): void;
}

/** Each key is stored as it is typed. The boxes stay from one student to the next, and so keep the focus. */
export function HandMarkForm({ student, part, earned, worth, onNext }: Props): JSX.Element {
  const kept = handMarkOf(student, part);
  const cell = `${student.name} ${part}`;
  const typed = useSignal<
    { cell: string; mark: string; comment: string; refusal?: string } | undefined
  >(undefined);
  if (typed.peek() && typed.peek()?.cell !== cell) typed.value = undefined;
  const { mark, comment, refusal } = typed.value ?? {
    mark: String(kept.mark ?? ''),
    comment: kept.comment ?? '',
  };

  function type(next: { mark: string; comment: string }): void {
    const points = numberIn(next.mark);
    const isSound = !next.mark.trim() || (points !== undefined && !readsTwoWays(next.mark));
    let why = isSound ? undefined : 'The mark should be a number from 0, such as 2.5, or be empty.';
    try {
      giveByHand({
        ...kept,
        mark: isSound ? points : undefined,
        comment: next.comment.trim() || undefined,
      });
    } catch (error) {
      why = whyFailed(error);
    }
    typed.value = { cell, ...next, refusal: why };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // What was refused would be lost by moving on.
    if (refusal) event.stopPropagation();
    else if (event.target instanceof HTMLInputElement && !event.ctrlKey && !event.metaKey) onNext();
  }

  const offered = commentsToUseAgain(kept);
  return (
    <div class="hand-mark" onKeyDown={onKeyDown}>
      <p>
        <label>
          Your mark{' '}
          <input
            inputMode="decimal"
            size={4}
            maxLength={8}
            autoFocus
            autocomplete="off"
            placeholder={String(earned)}
            value={mark}
            aria-invalid={Boolean(refusal)}
            onInput={(event) => type({ mark: event.currentTarget.value, comment })}
          />
        </label>{' '}
        {worth > 0 ? `of ${worth}` : 'as a bonus'}.{' '}
        <span class="quiet">
          {kept.mark === undefined
            ? `If you leave it empty, it is ${earned}.`
            : 'Their feedback says that it was given by hand, and what any tests gave.'}
        </span>
        {worth > 0 && (kept.mark ?? 0) > worth && <b> That is more than {worth}.</b>}
      </p>
      <p role="alert" class="refusal">
        {refusal}
      </p>
      <label class="field">
        <span>
          Comment <span class="quiet">(they read it after “From your instructor”)</span>
        </span>
        <textarea
          rows={2}
          maxLength={LONGEST_COMMENT}
          value={comment}
          onInput={(event) => type({ mark, comment: event.currentTarget.value })}
        />
      </label>
      {offered.length > 0 && (
        <div class="use-again" role="group" aria-label="Comments to use again">
          <span class="quiet">Use again:</span>
          {offered.map((it) => (
            <button
              key={it}
              title={it}
              onClick={() => type({ mark, comment: `${comment.trimEnd()} ${it}`.trim() })}
            >
              {it}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
