// fflate needs a whole zip in memory, checks no checksum, and unpacks a bomb to its end.
// This reads only the zip's list of files and the few entries that are asked for.
import { readFileSync } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { InputError } from '../base/input-error.ts';

/** Bytes that can be read a piece at a time: an open file, or a zip inside a zip. */
export interface Bytes {
  size: number;
  slice(start: number, length: number): Buffer;
}

export interface ZipEntry {
  /** With forward slashes. It is only ever compared and shown: nothing is written there. */
  path: string;
  /** What the zip says that it unpacks to. `read` holds it to that. */
  size: number;
  isLink: boolean;
  read(): Buffer;
}

const LARGEST_LIST_MB = 32;
const SIGNATURE = { entry: 0x02014b50, end: 'PK\x05\x06', longEnd: 0x07064b50 };
const IN_LONG_FIELD = 0xffffffff;
/** The upper half of code page 437, in which older Windows zips write names. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const damaged = (): InputError => new InputError('The zip is damaged, or only part of it arrived.');

export function inMemory(buffer: Buffer): Bytes {
  return { size: buffer.length, slice: (start, length) => buffer.subarray(start, start + length) };
}

/** The files in a zip. What is wrong with it, or with an entry that is read, is an `InputError`. */
export function* zipEntries(zip: Bytes): Generator<ZipEntry> {
  const list = orDamaged(() => readList(zip));
  for (let at = 0; at < list.length;) {
    const { entry, length } = orDamaged(() => readEntry(zip, list.subarray(at)));
    at += length;
    if (!entry.path.endsWith('/')) yield entry;
  }
}

/** False too for a file that is not a zip at all. */
export function zipHolds(file: string, name: string): boolean {
  try {
    return [...zipEntries(inMemory(readFileSync(file)))].some(({ path }) => path === name);
  } catch {
    return false;
  }
}

/** A number in a damaged zip can point anywhere, so any failure to read means the same thing. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

function readList(zip: Bytes): Buffer {
  if (zip.size === 0) throw new InputError('The file is empty.');
  const tailSize = Math.min(zip.size, 2 ** 16 + 42);
  const tail = zip.slice(zip.size - tailSize, tailSize);
  const end = tail.lastIndexOf(SIGNATURE.end);
  if (end < 0) {
    throw zip.slice(0, 2).toString() === 'PK' ? damaged() : new InputError('It is not a zip.');
  }
  let size = tail.readUInt32LE(end + 12);
  let start = tail.readUInt32LE(end + 16);
  if (end >= 20 && tail.readUInt32LE(end - 20) === SIGNATURE.longEnd) {
    const longEnd = zip.slice(Number(tail.readBigUInt64LE(end - 12)), 56);
    size = Number(longEnd.readBigUInt64LE(40));
    start = Number(longEnd.readBigUInt64LE(48));
  }
  if (start + size > zip.size) throw damaged();
  if (size > LARGEST_LIST_MB * 2 ** 20) {
    throw new InputError(`The zip's list of files is over the limit of ${LARGEST_LIST_MB} MB.`);
  }
  return zip.slice(start, size);
}

function readEntry(zip: Bytes, record: Buffer): { entry: ZipEntry; length: number } {
  if (record.readUInt32LE(0) !== SIGNATURE.entry) throw damaged();
  const nameEnd = 46 + record.readUInt16LE(28);
  const extraEnd = nameEnd + record.readUInt16LE(30);
  const long = longFields(record.subarray(nameEnd, extraEnd));
  const [size, packedSize, start] = [24, 20, 42]
    .map((at) => record.readUInt32LE(at))
    .map((value) => (value === IN_LONG_FIELD ? (long.shift() ?? value) : value));

  function unpack(): Buffer {
    const method = record.readUInt16LE(10);
    if (record.readUInt16LE(8) & 1) throw new InputError('The zip is locked with a password.');
    if (method !== 0 && method !== 8) {
      throw new InputError('The zip uses an unusual kind of compression. Unpack it by hand.');
    }
    // Packing never makes a file much bigger, so this keeps the read as small as the result.
    if (packedSize > size * 1.2 + 1024) throw damaged();
    const header = zip.slice(start, 30);
    const skipped = 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = zip.slice(start + skipped, packedSize);
    const bytes = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
    if (bytes.length !== size || crc32(bytes) !== record.readUInt32LE(16)) throw damaged();
    return bytes;
  }

  const entry = {
    path: decodeName(record.subarray(46, nameEnd)).replaceAll('\\', '/'),
    size,
    isLink: record.readUInt16LE(40) >> 12 === 0o12,
    read: () => orDamaged(unpack),
  };
  return { entry, length: extraEnd + record.readUInt16LE(32) };
}

/** The numbers of the Zip64 extension, which cloud drives use even for small files. */
function longFields(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const length = extra.readUInt16LE(at + 2) >> 3;
    return Array.from({ length }, (_, index) => Number(extra.readBigUInt64LE(at + 4 + index * 8)));
  }
  return [];
}

/** macOS writes UTF-8 without saying so, so the zip's own flag for it is no guide. */
function decodeName(name: Buffer): string {
  const text = name.toString();
  if (!text.includes('\uFFFD')) return text;
  return Array.from(name, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('');
}
