import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice } from '../../course/choice.ts';
import { courseSteps, type Settings } from '../../course/settings.ts';
import { statusOf, WorkLink } from '../common/work-link.tsx';
import { kindPages } from '../kinds/index.ts';

interface Props {
  settings: Settings;
  choice: Choice;
  onFollow(this: void, isByKeyboard: boolean): void;
}

/** Folded, it shows only the progress. Unfolded, it lies over the lesson. */
export function StepList({ settings, choice, onFollow }: Props): JSX.Element {
  const fold = useRef<HTMLDetailsElement>(null);
  const steps = courseSteps(settings).filter(({ track }) => track === choice.track);
  const exercises = steps.filter(({ feature }) => !feature.given);
  const passed = exercises.filter((step) => statusOf(step) === 'passed').length;
  const close = (): void => fold.current?.removeAttribute('open');

  function follow(isByKeyboard: boolean): void {
    close();
    onFollow(isByKeyboard);
  }

  const listProps = { settings, choice, onFollow: follow };

  function showCurrent(): void {
    // Not scrollIntoView, which on a phone would also scroll the page.
    const list = fold.current?.querySelector('ol');
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (list && current) list.scrollTo({ top: current.offsetTop - list.clientHeight / 2 });
  }

  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest('dialog')) return;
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
            <li key={step.id}>
              <WorkLink work={step} sign={step.number} {...listProps} />
              {kindPages.map(
                ({ BesideStep }) => BesideStep && <BesideStep step={step} {...listProps} />,
              )}
            </li>
          ))}
          {kindPages.map(({ AfterSteps }) => AfterSteps && <AfterSteps {...listProps} />)}
        </ol>
      </details>
    </nav>
  );
}
