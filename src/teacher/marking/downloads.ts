// The files that leave the page. Each is made only once every change has been counted.
import { InputError } from '../../base/input-error.ts';
import { FEEDBACK, TO_COPY, UPLOAD } from '../../grading/file-names.ts';
import { unsureWords } from '../../grading/output/questions-section.tsx';
import { download } from '../../ui/files.tsx';
import { fileNameFor } from '../../workspace/file-name.ts';
import { packZip } from '../../workspace/zip.ts';
import { files, record } from './keeping/classes.ts';
import { packMarking } from './keeping/saved-marking.ts';
import { markClass } from './running/grading.ts';
import { finished, whenFinished, type Finished } from './running/marked.ts';
import { tell, whileSaying } from './telling.ts';

const GETTING_READY = 'Getting that ready…';
const TYPES: Record<string, string> = { csv: 'text/csv', zip: 'application/zip' };

function save(name: string, content: Uint8Array | string): void {
  const type = TYPES[name.slice(name.lastIndexOf('.') + 1)];
  const { isSure, words } = download(name, content as BlobPart, type);
  tell(words, !isSure);
}

/** The feedback pages and the report are made only when they are wanted, as that takes seconds. */
async function upToDate(needsFeedback: boolean): Promise<Finished> {
  const id = record.value?.id;

  let done = await whenFinished();
  while (done && needsFeedback && !done.hasPages) {
    void markClass({ hasPages: true });
    done = await whenFinished();
  }

  if (!done || record.value?.id !== id)
    throw new InputError('Nothing was downloaded, as the class is not all marked.');
  return done;
}

const named = (ending: string): string =>
  `${fileNameFor(record.value?.title ?? '') || 'class'} ${ending}`;

export async function downloadFile(name: string): Promise<void> {
  const { folder, result } = await whileSaying(GETTING_READY, () =>
    upToDate(name.endsWith('.zip')),
  );
  const content = folder.get(name);
  if (!content) throw new InputError(`This class has no ${name}.`);
  save(name, content);
  if (result.matching?.questions.length && [UPLOAD, TO_COPY].includes(name))
    tell(unsureWords(result.matching), true);
}

export async function downloadEverything(): Promise<void> {
  const zip = await whileSaying(GETTING_READY, async () => packZip((await upToDate(true)).folder));
  save(named('all files.zip'), zip);
}

/** Only what students may see. */
export async function downloadFeedback(): Promise<void> {
  const zip = await whileSaying(GETTING_READY, async () => {
    const { folder, plan } = await upToDate(true);
    return packZip(
      new Map(plan.students.map(({ page }) => [page, folder.get(`${FEEDBACK}/${page}`) ?? ''])),
    );
  });
  save(named('feedback pages.zip'), zip);
  if (finished.value?.result.matching?.questions.length)
    tell(
      'Some pages have only the name of a file. Answer "To settle first" before you send them.',
      true,
    );
}

export async function saveMarking(): Promise<void> {
  const open = record.value;
  if (open)
    save(
      named('saved marking.zip'),
      await whileSaying(GETTING_READY, () => packMarking(open, files.value)),
    );
}
