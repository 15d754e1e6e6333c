import type { JSX } from 'preact';
import { EXTRAS } from '../../grading/marking/rubric.ts';
import { PointsInput } from './controls.tsx';
import { plan } from './keeping.ts';
import { minutesForExtra } from './minutes.ts';
import { stepsOf } from './plan.ts';

/** The bug hunts of the course's steps, and students' own features. */
export function Extras(): JSX.Element {
  const steps = stepsOf(plan.value);
  const offered = EXTRAS.filter(
    ({ id, work }) => !work?.step || steps.includes(work.step) || id in plan.value.points,
  );
  return (
    <section class="plan-part" aria-labelledby="beyond-the-steps">
      <div class="plan-row">
        <h2 id="beyond-the-steps">Beyond the steps</h2>
      </div>
      <p class="muted">
        In a bug hunt, students write tests that catch wrong answers. They can also invent features,
        which you mark by hand. These are only practice until you give them points.
      </p>
      <ul>
        {offered.map((extra) => {
          const name = extra.work?.heading ?? 'Their own features';
          return (
            <li key={extra.id} class="plan-row">
              <span class="plan-name">{extra.work ? `${name}: ${extra.title}` : name}</span>
              <span class="plan-minutes">{minutesForExtra(extra)} min</span>
              <PointsInput id={extra.id} name={name} />
              <span class="plan-tools" />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
