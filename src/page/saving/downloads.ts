// Whose work is here, and whether its newest version has been downloaded.
import { computed, signal } from '@preact/signals';
import { LocalStore } from '../../browser/local-store.ts';
import { LocalTexts } from '../../browser/local-texts.ts';
import { download, type Download } from '../../ui/files.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import { packHandin, type Handin } from '../../workspace/handin.ts';
import { digestOf } from '../../workspace/history-files.ts';
import { timeInWords } from '../../workspace/history.ts';
import { textIn } from '../../workspace/store.ts';
import { course, store } from '../common/workshop.ts';
import { entry, isLeaving } from '../start/enter-class.tsx';

export interface LastDownload {
  /** Whose the work is. It also comes with work that is opened. */
  name?: string;
  at?: string;
  /** Of all the work, as it was downloaded. */
  digest?: string;
}

const FIELDS = ['name', 'at', 'digest'] as const;
const texts = new LocalTexts('downloaded', course.name);
const stored = (): LastDownload => ({
  ...Object.fromEntries(FIELDS.map((it) => [it, texts.get(it)])),
  name: texts.get('name') ?? entry.value?.name,
});

export const lastDownload = signal(stored());
texts.watch(() => (lastDownload.value = stored()));

export function recordDownload(last: LastDownload): void {
  lastDownload.value = last;
  for (const field of FIELDS) texts.set(field, last[field]);
}

const ownExercises = (): string[] => store.ownFiles().filter((it) => it.startsWith('exercises/'));
/** By path. An edit takes its file's out, so that only that one is worked out again. */
const digests = new Map<string, string>();
const edits = signal(0);
store.watch(ownExercises, (file) => {
  digests.delete(file);
  edits.value++;
});

export function digestOfWork(): string {
  // A folder on disk may hold files that a page cannot read, and it needs no download.
  if (!(store instanceof LocalStore)) return '';
  const lines = ownExercises()
    .sort()
    .map((file) => {
      if (!digests.has(file)) digests.set(file, digestOf(textIn(store, file) ?? ''));
      return `${file} ${digests.get(file)}`;
    });
  return digestOf(lines.join('\n'));
}

/** True if this browser holds work that is in no download. */
export const hasNewWork = computed(() => {
  // Read so that each edit works this out again.
  // oxlint-disable-next-line no-unused-expressions
  edits.value;
  const { digest } = lastDownload.value;
  return (
    store instanceof LocalStore &&
    ownExercises().length > 0 &&
    (!digest || digest !== digestOfWork())
  );
});

/** The student's word that this computer does not clear its browser. */
export const isKeptHere = signal(recall('computer') === 'keeps-work');

export function sayIfKeptHere(isKept: boolean): void {
  isKeptHere.value = isKept;
  remember('computer', isKept ? 'keeps-work' : 'may-not');
}

/** The count of edits at this page's last download. */
let editsDownloaded: number | undefined;

export async function downloadWork(name: string): Promise<Handin & Download> {
  // Taken first, as the files are read at once and the zip comes later.
  const [digest, count] = [digestOfWork(), edits.value];
  const handin = await packHandin(store, name);
  const file = download(handin.fileName, handin.zip, 'application/zip');
  if (file.isSure) editsDownloaded = count;
  recordDownload(
    file.isSure ? { name, at: new Date().toISOString(), digest } : { ...lastDownload.value, name },
  );
  return { ...handin, ...file };
}

addEventListener('beforeunload', (event) => {
  if (isLeaving.value || (store instanceof LocalStore && store.isCleared.value)) return;
  // What a class's page has yet to send stays in a browser that its student may never see again.
  const isAtRisk = store.trouble.value || course.served;
  const isUnkept = isAtRisk && store.isBehind.value && editsDownloaded !== edits.value;
  if (!isUnkept && (!hasNewWork.value || isKeptHere.value)) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});

export function whenDownloaded(): string {
  const { at } = lastDownload.value;
  if (!at) return hasNewWork.value ? 'Not downloaded yet.' : '';
  return `Last downloaded ${timeInWords(at)}${hasNewWork.value ? ', and changed since' : ''}.`;
}
