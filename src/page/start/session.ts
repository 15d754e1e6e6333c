// Which student of a class this browser is signed in as.
import { askServer } from '../../browser/class-server.ts';
import { storageNameOf } from '../../browser/class-store.ts';
import { Database, keysOf } from '../../browser/database.ts';
import { clearTexts, LocalTexts } from '../../browser/local-texts.ts';
import { forgetAll } from '../../ui/remembered.ts';

export interface Session {
  token: string;
  id: string;
  name: string;
}

const texts = new LocalTexts('joined', 'class');
/** In sessionStorage, which a reload keeps and a new tab does not: the id of the student in this tab. */
const THIS_TABS = 'snake-workshop:joined:v1';
/** Leaving does not wait longer than this for the server to hear of it. */
const LEAVING_MS = 2000;

export function storedSession(): Session | undefined {
  const [token, id, name = ''] = ['token', 'id', 'name'].map((it) => texts.get(it));
  return token && id ? { token, id, name } : undefined;
}

export function isThisTabs({ id }: Session): boolean {
  try {
    return sessionStorage.getItem(THIS_TABS) === id;
  } catch {
    return false;
  }
}

function markTab(id?: string): void {
  try {
    if (id) sessionStorage.setItem(THIS_TABS, id);
    else sessionStorage.removeItem(THIS_TABS);
  } catch {
    // With storage blocked, a reload asks for the personal code.
  }
}

/** `onEnd` is called if another tab leaves the class, or joins it as someone else. */
export function beginSession({ token, id, name }: Session, onEnd: () => void): void {
  for (const [field, text] of Object.entries({ id, name, token })) texts.set(field, text);
  markTab(id);
  texts.watch(() => texts.get('id') === id || onEnd());
}

/** Signs this browser out. Writes that were never sent stay, unseen, until their student is back. */
export async function endSession({ token }: Session): Promise<void> {
  clearTexts('class');
  markTab();
  forgetAll();
  await askServer('student/leave', {}, token, LEAVING_MS).catch(() => {});
}

/** Removes all else that this browser has of a student. */
export async function forgetStudent({ id }: Session): Promise<void> {
  clearTexts(storageNameOf(id));
  await new Database()
    .open()
    .then((it) => it.delete('ran', keysOf(storageNameOf(id))))
    .catch(() => {});
}
