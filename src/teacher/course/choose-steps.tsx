import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import { steps } from '../../course/catalogue.ts';
import type { Step } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { settings } from '../current-course.ts';
import { placeOf, stepsAt, withoutSteps, withStepsIn, type Place } from './arranging.ts';
import { nameOf } from './controls.tsx';
import { change, news, plan } from './keeping.ts';
import { minutesFor, timeInWords } from './minutes.ts';

const CHOICES = steps.filter(({ feature }) => !feature.given);

/** A tick puts a step at this place, from wherever it was. Taking the tick away removes it from the course. */
export function ChooseSteps({
  place,
  onClose,
}: {
  place: Place;
  onClose(this: void): void;
}): JSX.Element {
  const here = stepsAt(plan.value, place);

  function toggle(step: Step): void {
    if (here.includes(step))
      change(withoutSteps(plan.value, [step]), `${step.heading} is out of the course.`);
    else change(withStepsIn(plan.value, [step], place), `${step.heading} is added.`);
  }

  function clearTicks(): void {
    const leaving = here.filter((step) => CHOICES.includes(step));
    // A course cannot be empty, so the first step stays if no other place has one.
    const isWholeCourse = CHOICES.every((it) =>
      [place, undefined].includes(placeOf(plan.value, it)),
    );
    change(
      withoutSteps(plan.value, leaving.slice(isWholeCourse ? 1 : 0)),
      'The ticks are cleared.',
    );
  }

  const title = place === 'others' ? 'Choose steps' : `Choose the steps of lesson ${place + 1}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="plan-buttons plan-chosen">
        <span role="status">
          {plural(here.filter((step) => CHOICES.includes(step)).length, 'step')},{' '}
          {timeInWords(minutesFor(here, settings.value))}.{' '}
          {news.value.isWarning && news.value.words}
        </span>
        <button class="link" onClick={clearTicks}>
          Clear the ticks
        </button>
      </div>
      <div class="plan-choices">
        {CHOICES.map((step) => {
          const now = placeOf(plan.value, step);
          return (
            <label key={step.id} title={step.feature.rule}>
              <input type="checkbox" checked={now === place} onChange={() => toggle(step)} />{' '}
              {nameOf(step)}{' '}
              {typeof now === 'number' && now !== place && (
                <small class="muted">in lesson {now + 1}</small>
              )}
            </label>
          );
        })}
      </div>
    </Dialog>
  );
}
