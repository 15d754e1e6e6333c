// In a page, this entry point uses the browser's own decoder, and so adds almost nothing to its size.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark, with every line end made `\n`.
 * Bytes that are not valid, such as an é in Windows-1252, become the replacement character U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll(/\r+\n|\r/g, '\n');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
