import filenamify from 'filenamify/browser';

/** Short enough for any file system, even at four bytes a letter. */
const LONGEST = 55;

/** A person's name as a file name that Windows, macOS and Linux all accept. It may be empty. */
export function fileNameFor(name: string): string {
  // A leading dot would hide the file.
  const start = Array.from(name.normalize('NFC'))
    .slice(0, LONGEST)
    .join('')
    .replace(/^[. ]+/, '');
  // filenamify would shorten a name with Intl.Segmenter, which Firefox 115 lacks.
  return start && filenamify(start, { replacement: '_', maxLength: Infinity });
}
