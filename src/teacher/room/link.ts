// This tab's link with the server of the class: the teacher's key, and what the room is like now.
import { effect, signal } from '@preact/signals';
import { sleep } from '../../base/sleep.ts';
import { askServer, Refused } from '../../browser/class-server.ts';
import {
  STATUS,
  type Answered,
  type Room,
  type Route,
  type Sent,
} from '../../workspace/class-protocol.ts';

/** Asking again and again, unlike a stream, needs nothing of a proxy and notices a laptop that is asleep. */
export const POLL_MS = 300;
const OUT_OF_REACH =
  'The class cannot be reached, so this view is out of date. Is its terminal still open? Students can go on working meanwhile.';

/** A text that lasts through a reload, and that no other tab, such as a student's, can read. */
function ofThisTab(name: string, fresh?: string): string {
  try {
    if (fresh !== undefined) sessionStorage.setItem(`snake-workshop:room:v1:${name}`, fresh);
    return sessionStorage.getItem(`snake-workshop:room:v1:${name}`) ?? '';
  } catch {
    return fresh ?? '';
  }
}

/** The key leaves the address bar at once, as that may be on a projector. */
function takeKey(): string {
  const given = location.hash.slice(1) || undefined;
  history.replaceState(null, '', location.pathname);
  return ofThisTab('key', given);
}

export let key = takeKey();
addEventListener('hashchange', () => (key = takeKey()));

/** Stands for this tab in the queue, to tell the students that it has claimed from an assistant's. */
export const helper =
  ofThisTab('helper') || ofThisTab('helper', Math.random().toString(36).slice(2));

export const isHidingNames = signal(ofThisTab('names') === 'hidden');
effect(() => void ofThisTab('names', isHidingNames.value ? 'hidden' : 'shown'));

export const room = signal<Room | undefined>(undefined);
/** Why the view is not up to date. */
export const trouble = signal('');
/** Why the last thing that the teacher did was not done. */
export const refusal = signal('');

export const ask = <Name extends Route>(route: Name, sent: Sent<Name>): Promise<Answered<Name>> =>
  askServer(route, sent, key);

const wordsFor = (error: unknown): string =>
  error instanceof Refused ? error.message : OUT_OF_REACH;

/** Gives `undefined`, and says why, if it was not done. */
export async function act<Name extends Route>(
  route: Name,
  sent: Sent<Name>,
): Promise<Answered<Name> | undefined> {
  refusal.value = '';
  try {
    return await ask(route, sent);
  } catch (error) {
    refusal.value = wordsFor(error);
    return undefined;
  }
}

export async function followRoom(): Promise<never> {
  for (;;) {
    try {
      const now = await ask('teacher/room', {});
      if (JSON.stringify(now) !== JSON.stringify(room.value)) room.value = now;
      trouble.value = '';
    } catch (error) {
      if (error instanceof Refused && error.status === STATUS.unknown) room.value = undefined;
      trouble.value = wordsFor(error);
    }
    await sleep(POLL_MS);
  }
}
