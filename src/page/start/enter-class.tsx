// The way into a served class. It ends with the student's store, before anything of their work is drawn.
import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { sleep } from '../../base/sleep.ts';
import { askServer, Refused } from '../../browser/class-server.ts';
import { ClassStore } from '../../browser/class-store.ts';
import { parseSettings } from '../../course/settings.ts';
import { remember } from '../../ui/remembered.ts';
import { STATUS, type Answered } from '../../workspace/class-protocol.ts';
import { readName } from '../../workspace/handin.ts';
import { otherMarkIds } from '../../workspace/kinds.ts';
import type { Course } from '../../workspace/protocol.ts';
import { go } from '../frame/address.tsx';
import { Card, JoinForm } from './join-form.tsx';
import { beginSession, endSession, isSameSitting, storedSession, type Session } from './session.ts';

/** The first answer holds all of the student's files, and the whole class may be opening at once. */
const OPENING_MS = 30_000;
const AGAIN_MS = 2000;

/** Set once the student is in. */
export const entry = signal<Session | undefined>(undefined);
/** True once this page is on its way out, and must not ask whether to stay. */
export const isLeaving = signal(false);

const show = (screen: JSX.Element | null): void =>
  render(screen, document.querySelector('#app') as Element);

/** The last student may have closed the tab without leaving. */
function isSameStudent(title: string, { name }: Session): Promise<boolean> {
  return new Promise((resolve) =>
    show(
      <Card title={title}>
        <p class="question">
          Are you <bdi translate={false}>{name}</bdi>?
        </p>
        <button class="primary" onClick={() => resolve(true)}>
          Yes, go on
        </button>
        <button onClick={() => resolve(false)}>No, I am someone else</button>
      </Card>,
    ),
  );
}

/** It tries until the server answers. A sentence says why the token opens nothing. */
async function firstNews(title: string, token: string): Promise<Answered<'student/sync'> | string> {
  for (;;) {
    try {
      return await askServer('student/sync', {}, token, OPENING_MS);
    } catch (error) {
      if (error instanceof Refused && [STATUS.unknown, STATUS.removed].includes(error.status))
        return error.message;
      show(
        <Card title={title}>
          <p role="alert">Your teacher's computer cannot be reached. Trying again…</p>
        </Card>,
      );
      await sleep(AGAIN_MS);
    }
  }
}

/** A new page has none of the work in its undo history or its game. */
export function backToJoining(): void {
  isLeaving.value = true;
  document.body.hidden = true;
  location.replace(location.pathname);
}

export async function enterClass(course: Course): Promise<ClassStore> {
  const { title = 'Snake Workshop' } = parseSettings(course.files['workshop.json'], otherMarkIds);
  let stored = storedSession();
  if (stored && !isSameSitting(stored) && !(await isSameStudent(title, stored))) {
    await endSession(stored);
    stored = undefined;
  }
  for (let why = ''; ; stored = undefined) {
    const { token, typedName } = await new Promise<{ token: string; typedName?: string }>(
      (resolve) => {
        if (stored) return resolve({ token: stored.token });
        // Without this, a form that is shown for a second time would still be busy.
        show(null);
        show(
          <JoinForm
            {...{ title, why }}
            onToken={(given, typed) => resolve({ token: given, typedName: typed })}
          />,
        );
      },
    );
    const news = await firstNews(title, token);
    if (typeof news === 'string') {
      if (stored) await endSession(stored);
      why = news;
      continue;
    }
    const { id, name, work } = news.member;
    beginSession({ token, id, name }, backToJoining);
    entry.value = { token, id, name };
    if (typedName !== undefined && !work)
      remember('welcome', name === readName(typedName) ? 'new' : 'namesake');
    if (work) remember('visited', 'yes');
    if (work && !location.search && !location.hash) go(`step=${work}`, 'replaceState');
    return new ClassStore(course, token, news).follow();
  }
}
