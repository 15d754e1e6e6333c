// The teacher's classes, and the one that is open. Each change is stored as it is made.
import { batch, signal } from '@preact/signals';
import { takingTurns } from '../../../base/in-turn.ts';
import { recall, remember } from '../../../ui/remembered.ts';
import { newId, type ClassRecord, type HandedFile } from './class-record.ts';
import { database, ifPossible, removeClass } from './database.ts';

const LAST_OPEN = 'marking-class';

export const record = signal<ClassRecord | undefined>(undefined);
export const files = signal<HandedFile[]>([]);
/** Every class that this browser keeps. */
export const classes = signal<Pick<ClassRecord, 'id' | 'title'>[]>([]);
/** True while the browser has failed to store the newest change. */
export const isUnkept = signal(false);

/** The revision of the open class that this tab last read or wrote. */
let storedRevision: string | undefined;
let storedFiles: HandedFile[] | undefined;
/** Counts the times that a class was read, which tells an edit that it was made to an older one. */
let readings = 0;

/** Reads and writes take turns, so that none meets another half done. */
const inTurn = takingTurns();

async function listClasses(): Promise<void> {
  const all = (await ifPossible((db) => db.getAll('classes'))) ?? [];
  classes.value = all
    .map(({ id, title }) => ({ id, title }))
    .sort((a, b) => a.title.localeCompare(b.title));
}

function show(shown?: ClassRecord, handed: HandedFile[] = []): void {
  [storedRevision, storedFiles] = [shown?.revision, handed];
  readings += 1;
  remember(LAST_OPEN, shown?.id ?? '');
  batch(() => {
    record.value = shown;
    files.value = handed;
    isUnkept.value = false;
  });
}

async function read(id = ''): Promise<void> {
  const found = await ifPossible((db) => Promise.all([db.get('classes', id), db.get('files', id)]));
  show(found?.[0], found?.[1]);
  await listClasses();
}

/** With no id, the tab is left empty for a new class. */
export const openClass = (id?: string): Promise<void> => inTurn(() => read(id));

export function openLastClass(): Promise<void> {
  return inTurn(async () => {
    await listClasses();
    // A crash may lose what localStorage was told last.
    const all = classes.value;
    await read((all.find(({ id }) => id === recall(LAST_OPEN)) ?? all[0])?.id);
  });
}

/** Takes up what another tab has done to the open class. */
export function catchUp(): Promise<void> {
  return inTurn(async () => {
    const id = record.value?.id;
    if (!id || isUnkept.value) return listClasses();
    const stored = await ifPossible((db) => db.get('classes', id));
    return stored?.revision === storedRevision ? listClasses() : read(id);
  });
}

interface Edit {
  record?(this: void, old: ClassRecord): Partial<ClassRecord>;
  files?(this: void, old: HandedFile[]): HandedFile[];
}

/** If another tab has written since, the edit is made again to what that tab wrote. */
async function write(
  edited: ClassRecord,
  handed: HandedFile[],
  edit: Edit,
  isOutdated: boolean,
): Promise<void> {
  const { id } = edited;
  const transaction = (await database()).transaction(['classes', 'files'], 'readwrite');
  const [allClasses, allFiles] = [
    transaction.objectStore('classes'),
    transaction.objectStore('files'),
  ];
  const stored = await allClasses.get(id);
  if (!stored && storedRevision) throw new Error('The class was forgotten in another tab.');
  const theirs = isOutdated || stored?.revision !== storedRevision ? stored : undefined;
  const theirFiles = theirs && ((await allFiles.get(id)) ?? []);
  const next = {
    ...(theirs ? { ...theirs, ...edit.record?.(theirs) } : edited),
    revision: newId(),
  };
  const nextFiles = theirFiles ? (edit.files?.(theirFiles) ?? theirFiles) : handed;
  const areFilesNew = theirs ? edit.files : !stored || handed !== storedFiles;
  await Promise.all([
    allClasses.put(next),
    areFilesNew && allFiles.put(nextFiles, id),
    transaction.done,
  ]);
  if (theirs) return read(id);
  [storedRevision, storedFiles] = [next.revision, handed];
  if (next.title !== stored?.title) await listClasses();
}

/** The page shows the edit at once. The promise settles when it is stored, or cannot be. */
export function change(edit: Edit): Promise<void> {
  const old = record.value;
  if (!old) return Promise.resolve();
  const readingsBefore = readings;
  const edited = { ...old, ...edit.record?.(old) };
  const handed = edit.files?.(files.value) ?? files.value;
  batch(() => {
    record.value = edited;
    files.value = handed;
  });
  return inTurn(async () => {
    if (record.value?.id !== edited.id) return;
    isUnkept.value = await write(edited, handed, edit, readings !== readingsBefore).then(
      () => false,
      () => true,
    );
  });
}

export const changeRecord = (edit: Edit['record']): Promise<void> => change({ record: edit });

function unusedTitle(wanted: string): string {
  let title = wanted;
  for (let count = 2; classes.value.some((it) => it.title === title); count++)
    title = `${wanted} (${count})`;
  return title;
}

/** Opens a class that is new to this browser. No other class is changed. */
export async function addClass(
  given: Omit<ClassRecord, 'id' | 'revision'>,
  handed: HandedFile[] = [],
): Promise<void> {
  await inTurn(async () =>
    show({ ...given, title: unusedTitle(given.title), id: newId(), revision: '' }, handed),
  );
  await change({});
}

export function forgetClass(): Promise<void> {
  return inTurn(async () => {
    const id = record.value?.id ?? '';
    // Closing the class ends its run, which then stores nothing more.
    show();
    const db = await database().catch(() => undefined);
    if (db) await removeClass(db, id);
    await listClasses();
  });
}
