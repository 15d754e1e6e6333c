import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { steps } from '../../course/catalogue.ts';
import type { Step } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { settings } from '../current-course.ts';
import { placeOf, stepsAt, withoutSteps, withStepsIn, type Place } from './arranging.ts';
import { nameOf } from './controls.tsx';
import { change, news, plan, warn } from './keeping.ts';
import { minutesFor, timeInWords } from './minutes.ts';

const CHOICES = steps.filter(({ feature }) => !feature.given);

/** A tick brings a step to this place. Taking the tick away sends it back, or else out of the course. */
export function ChooseSteps({
  place,
  onClose,
}: {
  place: Place;
  onClose(this: void): void;
}): JSX.Element {
  const [atFirst] = useState(plan.value);
  const here = stepsAt(plan.value, place);

  function toggle(step: Step): void {
    const was = placeOf(atFirst, step);
    if (!here.includes(step)) {
      change(withStepsIn(plan.value, [step], place), `${step.heading} is added.`);
    } else if (was === undefined || was === place) {
      change(withoutSteps(plan.value, [step]), `${step.heading} is out of the course.`);
    } else {
      const list = stepsAt(atFirst, was);
      const next = withStepsIn(plan.value, [step], was, list[list.indexOf(step) + 1]);
      change(next, `${step.heading} is back where it was.`);
    }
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
    if (isWholeCourse && leaving.length > 0)
      warn(
        `${leaving[0].heading} stays ticked, as a course cannot be empty. Untick it once you have another.`,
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
