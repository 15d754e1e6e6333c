// The files that leave the page. Each is made only once every change has been counted.
import { InputError } from '../../base/input-error.ts';
import { download } from '../../ui/files.tsx';
import { fileNameFor } from '../../workspace/file-name.ts';
import { packZip } from '../../workspace/zip.ts';
import { files, record } from './keeping/classes.ts';
import { packMarking } from './keeping/saved-marking.ts';
import { markClass, whenFinished, type Finished } from './running/grading.ts';
import { news } from './telling.ts';

const TYPES: Record<string, string> = { csv: 'text/csv', zip: 'application/zip' };

function save(name: string, content: Uint8Array | string): void {
  const type = TYPES[name.slice(name.lastIndexOf('.') + 1)];
  const { isSure, words } = download(name, content as BlobPart, type);
  news.value = { words, isRefusal: !isSure };
}

/** Feedback is written again with TypeScript's advice, which marking itself does not wait for. */
async function upToDate(needsFeedback: boolean): Promise<Finished> {
  const id = record.value?.id;
  news.value = { words: 'Getting that ready…' };
  let done = await whenFinished();
  while (done && needsFeedback && !done.hasAdvice) {
    void markClass({ hasAdvice: true });
    done = await whenFinished();
  }
  news.value = undefined;
  if (!done || record.value?.id !== id)
    throw new InputError('Nothing was downloaded, as the class is not all marked.');
  return done;
}

const named = (ending: string): string =>
  `${fileNameFor(record.value?.title ?? '') || 'class'} ${ending}`;

export async function downloadFile(name: string): Promise<void> {
  const content = (await upToDate(name.endsWith('.zip'))).folder.get(name);
  if (!content) throw new InputError(`This class has no ${name}.`);
  save(name, content);
}

export async function downloadEverything(): Promise<void> {
  const { folder } = await upToDate(true);
  save(named('grades.zip'), await packZip(folder));
}

export async function saveMarking(): Promise<void> {
  if (record.value) save(named('marking.zip'), await packMarking(record.value, files.value));
}
