import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { LONGEST } from '../../course/settings.ts';
import { once } from '../../ui/once.ts';
import { settings } from '../current-course.ts';
import {
  stepsAt,
  withLesson,
  withLessonMoved,
  withNewLesson,
  withoutLesson,
  type Place,
} from './arranging.ts';
import { ChooseSteps } from './choose-steps.tsx';
import { focusSoon, MoveButtons } from './controls.tsx';
import { change, plan, type } from './keeping.ts';
import { minutesFor, pointsFor, timeInWords } from './minutes.ts';
import { StepRow, takingDrops } from './step-row.tsx';

function Totals({ place }: { place: Place }): JSX.Element {
  const steps = stepsAt(plan.value, place);
  return (
    <>
      <b class="plan-minutes">{timeInWords(minutesFor(steps, settings.value))}</b>
      <b class="plan-points">{plural(pointsFor(steps, settings.value), 'point')}</b>
    </>
  );
}

function Steps({ place }: { place: Place }): JSX.Element {
  return (
    <ul>
      {stepsAt(plan.value, place).map((step) => (
        <StepRow key={step.id} step={step} place={place} />
      ))}
    </ul>
  );
}

function ChooseButton({ place }: { place: Place }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <button id={`choose-for-${place}`} onClick={() => setChoosing(true)}>
        Choose steps{place !== 'others' && <span class="unseen"> of lesson {place + 1}</span>}
      </button>
      {isChoosing && <ChooseSteps place={place} onClose={() => setChoosing(false)} />}
    </>
  );
}

function Lesson({ at }: { at: number }): JSX.Element {
  const { title, end, steps } = plan.value.lessons[at];
  const name = `lesson ${at + 1}`;

  function remove(): void {
    const words = steps.length > 0 ? ' Its steps are still in the course, after the lessons.' : '';
    change(withoutLesson(plan.value, at), `Lesson ${at + 1} is removed.${words}`);
    focusSoon('add-lesson');
  }

  return (
    <section class="plan-part" aria-label={`Lesson ${at + 1}`} {...takingDrops(at)}>
      <div class="plan-row">
        <h2>Lesson {at + 1}</h2>
        <input
          id={`lesson${at}-title`}
          class="plan-lesson-title"
          aria-label={`Title of ${name}`}
          placeholder="Give it a title"
          maxLength={LONGEST.title}
          value={title}
          onInput={({ currentTarget: { value } }) =>
            type(`title of ${name}`, withLesson(plan.value, at, { title: value }))
          }
        />
        <Totals place={at} />
        <span class="plan-tools">
          <MoveButtons
            name={name}
            idAfter={(by) => `lesson${at + by}`}
            moved={(by) => withLessonMoved(plan.value, at, by)}
            wordsFor={(_next, by) => `Lesson ${at + 1} is now lesson ${at + by + 1}.`}
          />
          <button
            class="quiet"
            aria-label={`Remove ${name}`}
            title="Remove the lesson"
            onClick={once(remove)}
          >
            ×
          </button>
        </span>
      </div>
      <Steps place={at} />
      {steps.length === 0 && <p class="muted">A lesson is left out until it has a step.</p>}
      <div class="plan-buttons">
        <ChooseButton place={at} />
        <label class="plan-end">
          <span>
            At the end<span class="unseen"> of {name}</span>, students read
          </span>
          <input
            maxLength={LONGEST.end}
            value={end}
            onInput={({ currentTarget: { value } }) =>
              type(`end of ${name}`, withLesson(plan.value, at, { end: value }))
            }
          />
        </label>
      </div>
    </section>
  );
}

export function Lessons(): JSX.Element {
  const { lessons, others } = plan.value;

  function add(): void {
    change(withNewLesson(plan.value), `Lesson ${lessons.length + 1} is added.`);
    focusSoon(`lesson${lessons.length}-title`);
  }

  return (
    <>
      {lessons.map((_, at) => (
        <Lesson key={at} at={at} />
      ))}
      <button id="add-lesson" onClick={once(add)}>
        Add a lesson
      </button>
      <section class="plan-part" aria-labelledby="other-steps" {...takingDrops('others')}>
        <div class="plan-row">
          <h2 id="other-steps">{lessons.length > 0 ? 'More steps, in no lesson' : 'Steps'}</h2>
          <span class="plan-lesson-title">
            <ChooseButton place="others" />
          </span>
          <Totals place="others" />
          <span class="plan-tools" />
        </div>
        {lessons.length > 0 && others.length > 0 && (
          <p class="muted">
            Students get these after the lessons. Their points count, unless you make them 0.
          </p>
        )}
        <Steps place="others" />
      </section>
    </>
  );
}
