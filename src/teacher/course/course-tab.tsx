import type { JSX } from 'preact';
import { once } from '../../ui/once.ts';
import { store, workshopJson } from '../current-course.ts';
import './course.css';
import { Extras } from './extras.tsx';
import { change, earlierPlans, isKept, news, plan, undo } from './keeping.ts';
import { Lessons } from './lessons.tsx';
import { workshopJsonOf } from './plan.ts';
import { begunFrom, readyMadeIn } from './ready-made.ts';
import { Side } from './side.tsx';

const READY_MADE = readyMadeIn(store.peek());

function ReadyMadeCourses(): JSX.Element {
  return (
    <section aria-labelledby="ready-made">
      <h2 id="ready-made">Begin from a ready-made course</h2>
      <div class="plan-ready-made">
        {READY_MADE.map((it) => {
          const next = begunFrom(it, plan.value, READY_MADE);
          const words = `The lessons, notes and points are now those of “${it.name}”. Change what you like.`;
          return (
            <button
              key={it.name}
              aria-pressed={workshopJsonOf(next) === workshopJson.value}
              onClick={once(() => change(next, words))}
            >
              <b>{it.name}</b> <small>{it.about}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}

function NewsLine(): JSX.Element {
  const { words, isWarning } = news.value;
  return (
    <div class={isWarning || !isKept.value ? 'plan-news plan-warning' : 'plan-news'}>
      <p role="status">{words}</p>
      {isKept.value ? (
        <small class="muted">Your course is kept in this browser.</small>
      ) : (
        <b role="alert">
          This browser cannot keep your course. Download the workshop before you close this page.
        </b>
      )}
      <button aria-disabled={earlierPlans.value.length === 0} onClick={undo}>
        Undo
      </button>
    </div>
  );
}

export function CourseTab(): JSX.Element {
  return (
    <div class="plan">
      <Side />
      <div class="plan-main">
        <ReadyMadeCourses />
        <Lessons />
        <Extras />
      </div>
      <NewsLine />
    </div>
  );
}
