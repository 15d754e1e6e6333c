import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { urlName } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { courseSteps, type Settings } from '../../course/settings.ts';
import { Link } from '../frame/address.tsx';
import { checks } from './workshop.ts';

const MARKS = {
  passed: { symbol: '✓', words: 'passed' },
  failed: { symbol: '✗', words: 'not passing yet' },
  'not-started': { symbol: '', words: 'not started' },
};

interface Props {
  settings: Settings;
  choice: Choice;
  onFollow(this: void, isByKeyboard: boolean): void;
}

/** Folded, it shows only the progress. Unfolded, it lies over the lesson. */
export function StepList({ settings, choice, onFollow }: Props): JSX.Element {
  const fold = useRef<HTMLDetailsElement>(null);
  const steps = courseSteps(settings).filter(({ track }) => track === choice.track);
  const statusOf = (id: string): keyof typeof MARKS =>
    checks.shown[id]?.verdict.status ?? 'not-started';
  const exercises = steps.filter(({ feature }) => !feature.given);
  const passed = exercises.filter(({ id }) => statusOf(id) === 'passed').length;
  const close = (): void => fold.current?.removeAttribute('open');

  function showCurrent(): void {
    // Not scrollIntoView, which on a phone would also scroll the page.
    const list = fold.current?.querySelector('ol');
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (list && current) list.scrollTo({ top: current.offsetTop - list.clientHeight / 2 });
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    close();
    fold.current?.querySelector('summary')?.focus();
  }

  return (
    <nav class="steps" aria-label="Steps">
      <details ref={fold} onToggle={showCurrent} onKeyDown={closeOnEscape}>
        <summary class="panel">
          Steps
          <progress aria-hidden="true" value={passed} max={exercises.length || 1} />
          <small>
            {passed} of {exercises.length} done
          </small>
        </summary>
        <ol class="panel">
          {steps.map((step) => (
            <li key={step.id} class={statusOf(step.id)}>
              <Link
                to={`step=${urlName(step)}`}
                isCurrent={step === choice.step}
                onFollow={(isByKeyboard) => {
                  close();
                  onFollow(isByKeyboard);
                }}
              >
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
      </details>
    </nav>
  );
}
