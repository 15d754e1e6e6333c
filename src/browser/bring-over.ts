// The release before this one kept work in localStorage. That work is copied, and left where it is, as
// a student may go on typing into an old copy of the page. Each later change there is copied too.
import { replaceExercise } from '../workspace/backups.ts';
import { noteClash } from '../workspace/clashes.ts';
import { isUntouched } from '../workspace/files.ts';
import { addToHistory, digestOf, isHistoryFile } from '../workspace/history-files.ts';
import { workOfFile } from '../workspace/kinds.ts';
import { bytesOf, textIn, type Store } from '../workspace/store.ts';
import { LocalTexts } from './local-texts.ts';

/** By path, the digest of each text as it was last brought over. */
const BROUGHT = '.cache/brought-over-v1.json';

export function bringOver(store: Store, course: string): void {
  const texts = new LocalTexts('work', course);
  const brought = JSON.parse(textIn(store, BROUGHT) ?? '{}') as Record<string, string>;
  const digests = { ...brought };
  // Backups sort before exercises, and in the order that they were made.
  for (const file of texts.names().sort()) {
    const text = texts.get(file);
    if (text === undefined) continue;
    digests[file] = digestOf(text);
    if (digests[file] !== brought[file]) bring(store, file, text, brought[file]);
  }
  const record = JSON.stringify(digests);
  if (record !== JSON.stringify(brought)) store.write(BROUGHT, record);
}

function bring(store: Store, file: string, text: string, lastDigest: string | undefined): void {
  if (isHistoryFile(file)) return void addToHistory(store, file, text);
  const [work, here] = [workOfFile(file), textIn(store, file)];
  if (here === text) return;
  if (!work || here === undefined) return store.write(file, text);
  if (digestOf(here) === lastDigest || isUntouched(store, work, here))
    replaceExercise(store, work, 'elsewhere', text);
  else noteClash(store, work, 'other', bytesOf(text));
}
