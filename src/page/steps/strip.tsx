import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choice } from '../../course/choice.ts';
import { isStep, type Work } from '../../course/work.ts';
import { statusOf } from '../common/work-link.tsx';
import { checks } from '../common/workshop.ts';
import type { Group } from './groups.ts';

/** The whole path at a glance: the course's lessons, and the steps of the game that is open. */
export function Strip({ groups, choice }: { groups: Group[]; choice: Choice }): JSX.Element {
  const row = useRef<HTMLSpanElement>(null);
  const shown = groups.filter(({ isLesson, work }) => isLesson || work[0].track === choice.track);
  const path = shown.flatMap(({ work }) => work);
  const here = [choice.work, choice.work?.leadsTo, choice.work?.step]
    .map((it) => path.find(({ id }) => id === it?.id))
    .find(Boolean);
  const exercises = path.filter((it) => isStep(it) && !it.feature.given);
  const passed = exercises.filter((it) => statusOf(it) === 'passed').length;

  // Where the path is longer than the page is wide, the student's place is kept in the middle.
  useLayoutEffect(() => {
    const box = row.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const stop = box.querySelector<HTMLElement>('.here');
      if (stop) box.scrollLeft = stop.offsetLeft - box.clientWidth / 2;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [here?.id, path.length]);

  const stopOf = (work: Work): JSX.Element => (
    <span
      key={work.id}
      class={`stop ${isStep(work) ? 'large' : 'small'} ${statusOf(work)} ${work === here ? 'here' : ''}`}
    >
      {isStep(work) && work.number}
    </span>
  );
  return (
    <>
      <span class="strip" ref={row} aria-hidden="true">
        {shown.map(({ title, isLesson, work }) => (
          <span class="stretch" key={`${isLesson} ${title}`}>
            {shown.length > 1 && <span class="stretch-title">{title}</span>}
            <span class="stops" translate={false}>
              {work.map(stopOf)}
            </span>
          </span>
        ))}
      </span>
      <span class="count">
        <b>Steps</b>{' '}
        <small>
          {checks.isReady.value
            ? exercises.length > 0 && `${passed} of ${exercises.length} done`
            : 'Checking…'}
        </small>
      </span>
    </>
  );
}
