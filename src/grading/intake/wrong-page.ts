// A student who works in a browser may send the page, in the belief that their work is in it.
import { whyUnreadable } from './entry.ts';
import type { Found } from './walk.ts';

/** Well above the size of any page that the workshop makes. */
const LARGEST_MB = 20;
const WHAT_TO_SEND = 'Send the zip that the workshop gives when you hand in.';

/** What to tell a student who sent this file and no work. `undefined` unless it is a page of ours. */
export async function wrongPage(file: Found): Promise<string | undefined> {
  if (!/\.html?$/i.test(file.path) || file.size > LARGEST_MB * 2 ** 20) return undefined;
  const text = await file.read().then((bytes) => new TextDecoder().decode(bytes), whyUnreadable);
  // The page may have been renamed, so it is known by its blocks of data too.
  const isOurs = (name: RegExp, block: string): boolean =>
    name.test(file.path) || text.includes(`<script id="${block}-block"`);
  if (isOurs(/workshop[^/]*$/i, 'checker'))
    return `${file.path} is the workshop itself. Work is kept in the browser, and is not in that file. ${WHAT_TO_SEND}`;
  if (isOurs(/my-game[^/]*$/i, 'site'))
    return `${file.path} is a game to play, and does not hold the files that are graded. ${WHAT_TO_SEND}`;
  return undefined;
}
