// Which student of a class this browser is signed in as.
import { askServer } from '../../browser/class-server.ts';
import { storageNameOf } from '../../browser/class-store.ts';
import { Database, keysOf } from '../../browser/database.ts';
import { clearAllButCourses, clearTexts, LocalTexts } from '../../browser/local-texts.ts';

export interface Session {
  token: string;
  id: string;
  name: string;
}

const texts = new LocalTexts('joined', 'class');
/** In sessionStorage, which a new tab does not have: when a page last closed in this tab. */
const LAST_PAGE = 'snake-workshop:joined:v1';
/** A page that opens within this time of the last is a reload, or an address that was edited. */
const SAME_SITTING_MS = 15_000;
/** Leaving does not wait longer than this for the server to hear of it. */
const LEAVING_MS = 2000;

export function storedSession(): Session | undefined {
  const [token, id, name = ''] = ['token', 'id', 'name'].map((it) => texts.get(it));
  return token && id ? { token, id, name } : undefined;
}

/** False if someone else may have sat down since this student's page was last open here. */
export function isSameSitting({ id }: Session): boolean {
  try {
    const [lastId, time] = sessionStorage.getItem(LAST_PAGE)?.split(' ') ?? [];
    return lastId === id && Date.now() - Number(time) < SAME_SITTING_MS;
  } catch {
    return false;
  }
}

function noteClosing(id: string): void {
  try {
    if (texts.get('id') === id) sessionStorage.setItem(LAST_PAGE, `${id} ${Date.now()}`);
    else sessionStorage.removeItem(LAST_PAGE);
  } catch {
    // With storage blocked, a reload asks for the personal code.
  }
}

/** `onEnd` is called if another tab leaves the class, or joins it as someone else. */
export function beginSession({ token, id, name }: Session, onEnd: () => void): void {
  for (const [field, text] of Object.entries({ id, name, token })) texts.set(field, text);
  addEventListener('pagehide', () => noteClosing(id));
  // Back can bring this very page out of the browser's cache, however much later.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  texts.watch(() => texts.get('id') === id || onEnd());
}

/** Signs this browser out. Writes that were never sent stay, unseen, until their student is back. */
export async function endSession({ token }: Session): Promise<void> {
  clearTexts('class');
  clearAllButCourses();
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
