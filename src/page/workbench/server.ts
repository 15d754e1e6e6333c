import { useEffect, useState } from 'preact/hooks';
import type { Step } from '../../course/catalogue.ts';
import {
  ACTIONS_PATH,
  EVENTS,
  type Answers,
  type Course,
  type Standing,
} from '../../workspace/protocol.ts';

const GONE = 'The workshop has stopped, so saves are not checked. Run npm start again.';

/** Has the server do something for a step. A refusal throws, with words for the student. */
export async function request<Action extends keyof Answers>(
  action: Action,
  step: Step,
): Promise<Answers[Action]> {
  const response = await fetch(`${ACTIONS_PATH}${action}/${step.id}`, { method: 'POST' }).catch(
    () => {
      throw new Error(GONE);
    },
  );
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error(String(answer));
  return answer as Answers[Action];
}

export interface LiveCourse extends Course {
  /** The ids of steps that were saved and have no new verdict yet. */
  checking: string[];
}

/** The course as the server last told it. `undefined` until every file has been checked. */
export function useCourse(): LiveCourse | undefined {
  const [course, setCourse] = useState<LiveCourse>();
  useEffect(() => {
    const hot = import.meta.hot;
    const update = (change: (known: LiveCourse) => Partial<LiveCourse>): void =>
      setCourse((known) => known && { ...known, ...change(known) });
    hot?.on(EVENTS.course, (told: Course) => setCourse({ ...told, checking: [] }));
    hot?.on(EVENTS.checking, (id: string) =>
      update((known) => ({ checking: [...known.checking, id] })),
    );
    hot?.on(EVENTS.standing, (standing: Standing) =>
      update((known) => ({
        standings: { ...known.standings, [standing.verdict.step]: standing },
        checking: known.checking.filter((id) => id !== standing.verdict.step),
      })),
    );
    hot?.on('vite:ws:disconnect', () => update(() => ({ messages: [GONE] })));
    hot?.send(EVENTS.hello);
  }, []);
  return course;
}
