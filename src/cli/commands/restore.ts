import type { Work } from '../../course/work.ts';
import { disk } from '../../node/disk.ts';
import { replaceExercise, restoreExercise } from '../../workspace/backups.ts';
import { historyFilesIn, versionsAmong } from '../../workspace/history.ts';
import { isSameBytes } from '../../workspace/store.ts';
import { keepIfSavedOver } from '../../workspace/typed-copies.ts';
import { versionNamed, workAndVersion } from '../version-words.ts';

function restoreVersion(work: Work, number: number): ReturnType<typeof restoreExercise> {
  const { content } = versionNamed(work, versionsAmong(historyFilesIn(disk, work), work), number);
  if (isSameBytes(disk.read(work.files.exercise), content)) return {};
  return { from: `version ${number}`, replaced: replaceExercise(disk, work, 'restore', content) };
}

/** Brings back the last backup or, given `version 2`, that version of the file's history. */
export function run(words: string[]): number {
  const { work, number } = workAndVersion('restore', words);
  keepIfSavedOver(disk, work);
  const { from, replaced } =
    number === undefined ? restoreExercise(disk, work) : restoreVersion(work, number);
  const same = `already the same as ${number === undefined ? 'its backup' : `version ${number}`}`;
  console.log(`${work.files.exercise} is ${from ? `restored from ${from}` : same}.`);
  if (replaced) console.log(`What it held is kept in ${replaced}.`);
  return 0;
}
