// The small controls that several parts of the Course tab share.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_POINTS } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { change, plan, tell, type, warn } from './keeping.ts';
import type { Plan } from './plan.ts';

export const nameOf = ({ heading, feature }: Work): string => `${heading}: ${feature.title}`;

/** A moved control is drawn anew, so it is found again by its id once the page has changed. */
export function focusSoon(id: string): void {
  setTimeout(() => document.getElementById(id)?.focus());
}

interface MoveProps {
  /** What is moved, such as `Step 3`. */
  name: string;
  /** What the buttons' ids begin with, now and after a move. */
  idAfter(this: void, by: number): string;
  moved(this: void, by: -1 | 1): Plan | undefined;
  /** Says where it is in the changed plan. */
  wordsFor(this: void, next: Plan, by: number): string;
}

const WAYS = [
  { by: -1, way: 'up', sign: '↑' },
  { by: 1, way: 'down', sign: '↓' },
] as const;

export function MoveButtons({ name, idAfter, moved, wordsFor }: MoveProps): JSX.Element {
  return (
    <>
      {WAYS.map(({ by, way, sign }) => {
        const next = moved(by);
        return (
          <button
            key={way}
            id={`${idAfter(0)}-${way}`}
            class="quiet"
            aria-label={`Move ${name} ${way}`}
            title={`Move ${way}`}
            // A disabled button would drop the focus of someone who has moved a step to the end.
            aria-disabled={!next}
            onClick={() => {
              if (!next) return;
              change(next, wordsFor(next, by));
              focusSoon(`${idAfter(by)}-${way}`);
            }}
          >
            {sign}
          </button>
        );
      })}
    </>
  );
}

/** With a point or a comma, as the teacher's country writes it. */
const DECIMAL = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/;

/** The points of a step, a hunt or own features. What is not a number of points changes nothing. */
export function PointsInput({ id, name }: { id: string; name: string }): JSX.Element {
  const [typing, setTyping] = useState<{ text: string; before: number }>();
  const points = plan.value.points[id] ?? 0;

  function follow(text: string): void {
    const before = typing?.before ?? points;
    setTyping({ text, before });
    const number = DECIMAL.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
    const isSound = number <= MOST_POINTS;
    const changed = { ...plan.value.points, [id]: isSound ? number : before };
    type(`points of ${id}`, { ...plan.value, points: changed });
    if (isSound || text.trim() === '') tell('');
    else
      warn(
        `Points are a number from 0 to ${MOST_POINTS}, such as 2 or 2.5. These stay at ${before}.`,
      );
  }

  return (
    <label class="plan-points">
      <input
        inputMode="decimal"
        aria-label={`Points for ${name}`}
        value={typing?.text ?? points}
        onInput={({ currentTarget }) => follow(currentTarget.value)}
        onBlur={() => setTyping(undefined)}
      />{' '}
      points
    </label>
  );
}
