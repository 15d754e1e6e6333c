/** The text of a file however an editor saved it: UTF-8, UTF-16 or Windows-1252, any line ends. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let text: string;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    text = new TextDecoder('utf-16le').decode(bytes);
  } else if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    text = new TextDecoder('utf-16be').decode(bytes);
  } else {
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      // Unless it streams, Node 20.20 reads this as Latin-1, which has no curly quotes.
      text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    }
  }
  return text.replace(/^\uFEFF+/, '').replaceAll(/\r+\n|\r/g, '\n');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
