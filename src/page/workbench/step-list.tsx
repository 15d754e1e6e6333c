import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { urlName } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { courseSteps } from '../../course/settings.ts';
import type { Course } from '../../workspace/protocol.ts';
import { Link } from '../frame/address.tsx';

const MARKS = {
  passed: { symbol: '✓', words: 'passed' },
  failed: { symbol: '✗', words: 'not passing yet' },
  'not-started': { symbol: '', words: 'not started' },
};

export function StepList({ course, choice }: { course: Course; choice: Choice }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const steps = courseSteps(course.settings).filter(({ track }) => track === choice.track);
  const statusOf = (id: string): keyof typeof MARKS =>
    course.standings[id]?.verdict.status ?? 'not-started';
  const exercises = steps.filter(({ feature }) => !feature.given);
  const passed = exercises.filter(({ id }) => statusOf(id) === 'passed').length;

  useEffect(() => {
    // Not scrollIntoView, which on a phone would also scroll the page away from the game.
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, [choice.step]);

  return (
    <nav class="steps panel" aria-labelledby="steps-title">
      <h2>
        <span id="steps-title">Steps</span>
        <small>
          {passed} of {exercises.length} done
        </small>
      </h2>
      <progress aria-label="Progress" value={passed} max={exercises.length || 1} />
      <ol ref={list}>
        {steps.map((step) => (
          <li key={step.id} class={statusOf(step.id)}>
            <Link to={`step=${urlName(step)}`} isCurrent={step === choice.step}>
              <span class="number">{step.number}</span>{' '}
              <span class="name">{step.feature.title}</span>
              <span class="mark" aria-hidden="true">
                {MARKS[statusOf(step.id)].symbol}
              </span>
              <span class="unseen">, {MARKS[statusOf(step.id)].words}</span>
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
