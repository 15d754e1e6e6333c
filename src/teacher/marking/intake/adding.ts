// Puts what a teacher has given into the open class. Nothing that is there is replaced unasked.
import { InputError } from '../../../base/input-error.ts';
import { plural } from '../../../base/text.ts';
import { OVERRIDES, WHO_IS_WHO } from '../../../grading/file-names.ts';
import type { Entry, FileEntry } from '../../../grading/intake/entry.ts';
import { groupedBy } from '../../../grading/intake/repeats.ts';
import { checkSheetSize, decodeSheet } from '../../../grading/sheets/sheet.ts';
import { readAnswers } from '../../../grading/who/answers.ts';
import { readClassList } from '../../../grading/who/class-list.ts';
import { STUDENT_FOLDER } from '../../../workspace/class-folder.ts';
import { addOverrides } from '../by-hand.ts';
import { beginClass } from '../course-of-class.ts';
import type { HandedFile } from '../keeping/class-record.ts';
import { addClass, change, changeRecord, files, record } from '../keeping/classes.ts';
import { unpackMarking } from '../keeping/saved-marking.ts';
import { ask, tell, whileSaying } from '../telling.ts';
import type { Given } from './dropped.ts';
import { areSame, copyOf, topOf } from './handed-files.ts';
import { sortGiven } from './sorting.ts';

const MOST_NAMED = 5;
const [REPLACE, KEEP_BOTH] = ['Use the new ones', 'Keep both'];

const byTop = (all: HandedFile[]): Map<string, HandedFile[]> =>
  new Map(groupedBy(all, topOf).map((some) => [topOf(some[0]), some]));

/** As a browser names a second download, which is a name that the grader knows. */
function secondName(name: string, isTaken: (name: string) => boolean): string {
  for (let count = 1; ; count++) {
    const other = name.replace(/(\.\w+)?$/, ` (${count})$&`);
    if (!isTaken(other)) return other;
  }
}

async function addHandins(entries: Entry[], title?: string): Promise<void> {
  const added = byTop(await whileSaying('Reading the files…', () => copyOf(entries, files.value)));
  const kept = byTop(files.value);
  const clashes: string[] = [];
  for (const [name, some] of added) {
    const old = kept.get(name);
    if (old && (await areSame(old, some))) added.delete(name);
    else if (old) clashes.push(name);
  }
  if (added.size === 0) return tell('Those hand-ins are here already.');

  if (clashes.length > 0) {
    // A student of a served class has one folder, which has no name to show, and can have no second.
    const sent = clashes.filter((it) => !STUDENT_FOLDER.test(it));
    const named = [
      ...sent.slice(0, MOST_NAMED),
      ...(sent.length > MOST_NAMED ? ['…'] : []),
      ...(sent.length < clashes.length
        ? [`${plural(clashes.length - sent.length, 'student')} of a served class`]
        : []),
    ];
    const choice = await ask(
      'The same name again',
      `This class has other work under the same name: ${named.join(', ')}. Your marks by hand are kept either way.`,
      sent.length > 0 ? [REPLACE, KEEP_BOTH] : [REPLACE],
    );
    if (!choice) return tell('Nothing was added.');
    for (const name of choice === KEEP_BOTH ? sent : []) {
      const other = secondName(name, (it) => kept.has(it) || added.has(it));
      const moved = added
        .get(name)
        ?.map((it) => ({ ...it, path: other + it.path.slice(name.length) }));
      added.set(other, moved ?? []).delete(name);
    }
  }
  await beginClass(title);
  await change({
    files: (old) => [...old.filter((it) => !added.has(topOf(it))), ...[...added.values()].flat()],
  });
}

/** Rejects, and keeps the list that is there, if the new one cannot be read. */
export async function setClassList(name: string, bytes: Uint8Array): Promise<void> {
  const { people, book } = readClassList(await decodeSheet(name, bytes));
  await beginClass();
  await changeRecord(() => ({ list: { name, bytes }, choices: [] }));
  tell(
    `${book ? `The gradebook from ${book.site.name}` : 'The class list'} has ${plural(people.length, 'name')}.`,
  );
}

async function addAnswers(name: string, bytes: Uint8Array): Promise<void> {
  const { rows } = readAnswers(await decodeSheet(name, bytes));
  const answered = rows.filter(({ student }) => student).map(({ number: _number, ...row }) => row);
  await beginClass();
  await changeRecord(({ answers }) => ({
    answers: [
      ...answers.filter((old) => !answered.some((it) => it.handin === old.handin)),
      ...answered,
    ],
  }));
  tell(`${name} gave ${plural(answered.length, 'answer')}.`);
}

export async function openSaved(name: string, zip: Blob): Promise<void> {
  try {
    const saved = await whileSaying(`Opening ${name}…`, () => unpackMarking(zip));
    await addClass(saved.record, saved.files);
    const title = record.value?.title;
    if (title !== saved.record.title)
      tell(
        `"${saved.record.title}" is here already, under "Other classes". The saved marking is opened as "${title}".`,
      );
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${name} was not opened. ${error.message}`)
      : error;
  }
}

/** A browser may have put a number after the name. */
const isCalled = (file: string, { name }: Entry): boolean =>
  name.toLowerCase().startsWith(file.replace('.csv', ''));

async function addSheets(sheets: FileEntry[], isAmongHandins: boolean): Promise<void> {
  const read = (sheet: FileEntry): Promise<Uint8Array> => {
    checkSheetSize(sheet.name, sheet.size);
    return sheet.read();
  };
  const lists = sheets.filter((it) => !isCalled(OVERRIDES, it) && !isCalled(WHO_IS_WHO, it));
  // A sheet that only lay among the hand-ins must not take the place of a list that the teacher chose.
  if (lists.length > 1 || (lists.length > 0 && isAmongHandins && record.value?.list))
    tell(`Not used: ${lists.map(({ name }) => name).join(', ')}. To use one, choose "Class list".`);
  else for (const sheet of lists) await setClassList(sheet.name, await read(sheet));
  for (const sheet of sheets.filter((it) => isCalled(WHO_IS_WHO, it)))
    await addAnswers(sheet.name, await read(sheet));
  for (const sheet of sheets.filter((it) => isCalled(OVERRIDES, it)))
    await addOverrides(sheet.name, await read(sheet));
}

export async function addGiven(given: Given[]): Promise<void> {
  const { title, handins, sheets, saved } = await sortGiven(given);
  if (handins.length + sheets.length + saved.length === 0)
    throw new InputError('There are no files in that.');
  if (handins.length === 0) for (const { name, zip } of saved) await openSaved(name, zip);
  else {
    if (saved.length > 0) tell(`Not opened, as it is a saved marking: ${saved[0].name}.`);
    await addHandins(handins, title);
  }
  await addSheets(sheets, handins.length > 0);
}
