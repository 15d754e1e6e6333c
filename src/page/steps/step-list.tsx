import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { urlName, type Step } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { huntOf, inventions, ownerOf } from '../../course/inventions.ts';
import { courseSteps, type Settings } from '../../course/settings.ts';
import { go, Link } from '../frame/address.tsx';
import { InventDialog } from '../../kinds/invention/page.tsx';
import { checks } from '../common/workshop.ts';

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

  const own = inventions().filter(({ track }) => track === choice.track);
  const [isInventing, setInventing] = useState(false);

  function follow(isByKeyboard: boolean): void {
    close();
    onFollow(isByKeyboard);
  }

  function entry(step: Step, number: number | string, title: string): JSX.Element {
    const { symbol, words } = MARKS[statusOf(step.id)];
    const open = choice.step && ownerOf(choice.step);
    return (
      <Link
        class={statusOf(step.id)}
        to={`step=${urlName(step)}`}
        isCurrent={step === open}
        onFollow={follow}
      >
        <span class="number">{number}</span> <span class="name">{title}</span>
        <span class="mark" aria-hidden="true">
          {symbol}
        </span>
        <span class="unseen">, {words}</span>
      </Link>
    );
  }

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
          {steps.map((step) => {
            const hunt = huntOf(step);
            return (
              <li key={step.id}>
                {entry(step, step.number, step.feature.title)}
                {hunt && (
                  <Link
                    class={`to-hunt ${statusOf(hunt.id) === 'passed' ? 'passed' : ''}`}
                    to={`step=${hunt.id}`}
                    isCurrent={choice.step?.of === step}
                    onFollow={follow}
                  >
                    hunt<span class="unseen"> {step.number}</span>
                    {statusOf(hunt.id) === 'passed' && ' ✓'}
                  </Link>
                )}
              </li>
            );
          })}
          {own.map((step) => (
            <li key={step.id}>{entry(step, '★', step.feature.title)}</li>
          ))}
          {choice.track.inventing && (
            <li>
              <button onClick={() => setInventing(true)}>Invent a feature…</button>
            </li>
          )}
        </ol>
      </details>
      {isInventing && (
        <InventDialog
          settings={settings}
          onClose={() => setInventing(false)}
          onMade={(step) => {
            setInventing(false);
            go(`step=${step.id}`);
            follow(true);
          }}
        />
      )}
    </nav>
  );
}
