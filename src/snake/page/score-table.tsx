import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download, OpenButton } from '../../ui/files.tsx';
import { byTouch, focusBoard } from '../../ui/focus.ts';
import { checkScoreFileSize, SCORE_LIMITS, writeScores } from '../play/score-file.ts';
import { REACTION_MS, steeringOf } from './controls.ts';
import type { Scores } from './use-scores.ts';

/** Each letter is stored as it is typed, so there is no way to leave that loses the name. */
function NameForm({ offered, scores }: { offered: string; scores: Scores }): JSX.Element {
  const [name] = useState(offered);
  const input = useRef<HTMLInputElement>(null);
  const [shownAt] = useState(() => performance.now());
  useLayoutEffect(() => {
    // On a phone, a keyboard that nobody asked for would cover the result.
    if (byTouch()) return undefined;
    const field = input.current!;
    field.focus({ preventScroll: true });
    field.select();
    // A click that misses the field leaves the keys in it.
    const keepKeys = (event: MouseEvent): void => {
      const isOnControl = (event.target as Element).closest('button, input');
      if (isOnControl) return;
      event.preventDefault();
      field.focus({ preventScroll: true });
    };
    const board = field.closest<HTMLElement>('.snake-room')!;
    board.addEventListener('mousedown', keepKeys);
    return () => board.removeEventListener('mousedown', keepKeys);
  }, []);

  function finish(event: Event, given: string): void {
    event.preventDefault();
    scores.name(given.trim() || name);
    scores.keepName();
    focusBoard();
  }

  return (
    <form onSubmit={(event) => finish(event, input.current?.value ?? name)}>
      <label>
        High score! Your name{' '}
        <input
          ref={input}
          // A tap selects nothing, so typing would go into the middle of the offered name.
          defaultValue={byTouch() ? '' : name}
          placeholder={name}
          maxLength={SCORE_LIMITS.name}
          autocomplete="off"
          enterKeyHint="done"
          onInput={({ currentTarget }) => scores.name(currentTarget.value.trim() || name)}
          onKeyDown={(event) => {
            if (event.key === 'Escape') finish(event, name);
            // A player who is still steering, or holding a key, is not editing their name yet.
            const isUntouched = event.currentTarget.value === name;
            const isLate = steeringOf(event) && performance.now() - shownAt < REACTION_MS;
            const isSteering =
              isLate || event.repeat || event.key === 'ArrowUp' || event.key === 'ArrowDown';
            if (isUntouched && isSteering) event.preventDefault();
          }}
        />
      </label>
      <button>Done</button>
    </form>
  );
}

/** The table for this set of flags, the form for a name, and the buttons that download and merge scores. */
export function ScoreTable({ scores }: { scores: Scores }): JSX.Element {
  const { book, best, latest } = scores;
  const [message, setMessage] = useState('');
  const box = useRef<HTMLDivElement>(null);
  // On a small screen, the foot of the board may be out of sight.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.snake-stage')) return;
    box.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [best.length, latest]);
  const warnings = [
    message,
    book.foundDamage && 'Some stored scores were damaged, and have been set aside.',
    book.hasUnsaved && 'This browser cannot store scores. Download them to keep them.',
  ];
  function downloadScores(): void {
    // With another name afterwards, merging this file would list the game twice.
    scores.keepName();
    const { isSure, words } = download('snake-high-scores.json', writeScores(book.entries()));
    if (!isSure) setMessage(words);
  }
  return (
    <div class="snake-scores" ref={box}>
      {latest?.isNamed === false && <NameForm offered={latest.entry.name} scores={scores} />}
      {best.length === 0 ? (
        <p>No high scores with these flags yet.</p>
      ) : (
        <ol aria-label="High scores" style={{ '--rows': Math.max(5, Math.ceil(best.length / 2)) }}>
          {best.map(({ name, points, when }) => (
            <li aria-current={when === latest?.entry.when}>
              <bdi>{name}</bdi> <b>{points}</b>
            </li>
          ))}
        </ol>
      )}
      <p role="alert">{warnings.filter(Boolean).join(' ')}</p>
      <button onClick={downloadScores}>Download scores</button>
      <OpenButton
        label="Merge scores"
        checkSize={checkScoreFileSize}
        onOpen={(bytes) => setMessage(scores.merge(bytes))}
        onRefused={(why) => setMessage(`${why} No score was changed.`)}
      />
    </div>
  );
}
