/** Short enough for any file system, even at four bytes a letter. */
const LONGEST = 55;

/** A person's name as a file name that Windows, macOS and Linux all accept. It may be empty. */
export function fileNameFor(name: string): string {
  const letters = Array.from(name.normalize('NFC').replaceAll(/[<>:"/\\|?*\p{Cc}]+/gu, '_'));
  return letters
    .slice(0, LONGEST)
    .join('')
    .replaceAll(/^[. ]+|[. ]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}
