import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { LONGEST } from '../../course/settings.ts';
import type { Step } from '../../course/work.ts';
import { once } from '../../ui/once.ts';
import { settings } from '../current-course.ts';
import { AnswersDialog } from './answers-dialog.tsx';
import {
  placeOf,
  stepsAt,
  withoutSteps,
  withStepMoved,
  withStepsIn,
  type Place,
} from './arranging.ts';
import { focusSoon, MoveButtons, nameOf, PointsInput } from './controls.tsx';
import { change, plan, type } from './keeping.ts';
import { minutesFor, warmUpsBefore } from './minutes.ts';
import { lessonTitles, type Plan } from './plan.ts';
import { Preview } from './preview.tsx';

/** The one step whose details are in view. */
const unfolded = signal<Step | undefined>(undefined);
let dragged: Step | undefined;

function whereItIs(step: Step, next: Plan): string {
  const place = placeOf(next, step) as Place;
  if (place === 'others') return `${step.heading} is now in no lesson.`;
  const list = stepsAt(next, place);
  return `${step.heading} is now ${list.indexOf(step) + 1} of ${list.length} in lesson ${place + 1}.`;
}

/** Lets an element take a dragged step. `before` says which step the dragged one is to go before. */
export function takingDrops(
  place: Place,
  before?: (dropped: Step) => Step | undefined,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver(event) {
      if (dragged) event.preventDefault();
    },
    onDrop(event) {
      if (!dragged) return;
      event.preventDefault();
      event.stopPropagation();
      const successor = before?.(dragged);
      if (successor === dragged) return;
      const next = withStepsIn(plan.value, [dragged], place, successor);
      change(next, whereItIs(dragged, next));
      dragged = undefined;
    },
  };
}

function Details({ step, place }: { step: Step; place: Place }): JSX.Element {
  const [shown, show] = useState<'answers' | 'preview'>();
  const warmUps = warmUpsBefore([step], settings.value);
  const { notes } = plan.value;
  return (
    <div class="plan-details">
      <p>{step.feature.rule}</p>
      {warmUps.length > 0 && (
        <p class="muted">Warm-ups before it: {warmUps.map((it) => it.feature.title).join(' · ')}</p>
      )}
      <label class="plan-field">
        Your note, which students see with this step
        <textarea
          rows={2}
          maxLength={LONGEST.note}
          value={notes[step.id] ?? ''}
          onInput={({ currentTarget: { value } }) =>
            type(`note on ${step.id}`, { ...plan.value, notes: { ...notes, [step.id]: value } })
          }
        />
      </label>
      <div class="plan-buttons">
        <button onClick={() => show('answers')}>Solution and common mistakes</button>
        <button onClick={() => show('preview')}>Preview this step</button>
        {!step.feature.given && plan.value.lessons.length > 0 && (
          <select
            id={`${step.id}-lesson`}
            aria-label={`Lesson of ${step.heading}`}
            value={place}
            onChange={({ currentTarget: { value } }) => {
              const next = withStepsIn(plan.value, [step], value === 'others' ? value : +value);
              change(next, whereItIs(step, next));
              focusSoon(`${step.id}-lesson`);
            }}
          >
            {lessonTitles(plan.value).map((title, at) => (
              <option key={at} value={at}>
                In lesson {at + 1}: {title}
              </option>
            ))}
            <option value="others">In no lesson</option>
          </select>
        )}
      </div>
      {shown === 'answers' && <AnswersDialog step={step} onClose={() => show(undefined)} />}
      {shown === 'preview' && <Preview step={step} onClose={() => show(undefined)} />}
    </div>
  );
}

export function StepRow({ step, place }: { step: Step; place: Place }): JSX.Element {
  const { given } = step.feature;
  const isUnfolded = unfolded.value === step;
  const list = stepsAt(plan.value, place);
  const at = list.indexOf(step);
  const warmUps = warmUpsBefore([step], settings.value).length;
  const aside = [
    warmUps > 0 && plural(warmUps, 'warm-up'),
    plan.value.notes[step.id]?.trim() && 'your note',
  ].filter(Boolean);

  function remove(): void {
    change(withoutSteps(plan.value, [step]), `${step.heading} is out of the course.`);
    focusSoon(list[at + 1] ? `${list[at + 1].id}-name` : `choose-for-${place}`);
  }

  // A step that is dragged down its own lesson goes after the step that it is dropped on.
  const before = (dropped: Step): Step | undefined =>
    list.slice(0, at).includes(dropped) ? list[at + 1] : step;

  return (
    <li {...takingDrops(place, before)}>
      <div class="plan-row">
        {/* Firefox cannot drag a button, so the handle is apart from the step's name. */}
        <span
          class="plan-handle"
          aria-hidden
          draggable={!given && plan.value.lessons.length > 0}
          onDragStart={({ dataTransfer, currentTarget }) => {
            dragged = step;
            dataTransfer?.setData('application/x-step', step.id);
            dataTransfer?.setDragImage(currentTarget.parentElement as Element, 0, 0);
          }}
          onDragEnd={() => (dragged = undefined)}
        />
        <button
          id={`${step.id}-name`}
          class="plan-name"
          aria-expanded={isUnfolded}
          onClick={() => (unfolded.value = isUnfolded ? undefined : step)}
        >
          {nameOf(step)}{' '}
          {aside.length > 0 && <small class="muted">with {aside.join(' and ')}</small>}
        </button>
        <span class="plan-minutes">{minutesFor([step], settings.value)} min</span>
        {given ? (
          <span class="plan-points">no points</span>
        ) : (
          <PointsInput id={step.id} name={step.heading} />
        )}
        <span class="plan-tools">
          {!given && place !== 'others' && (
            <MoveButtons
              name={step.heading}
              idAfter={() => step.id}
              moved={(by) => withStepMoved(plan.value, step, by)}
              wordsFor={(next) => whereItIs(step, next)}
            />
          )}
          {!given && (
            <button
              class="quiet"
              aria-label={`Remove ${step.heading}`}
              title="Remove from the course"
              onClick={once(remove)}
            >
              ×
            </button>
          )}
        </span>
      </div>
      {isUnfolded && <Details step={step} place={place} />}
    </li>
  );
}
