// Only a zip's list of files and the entries that are asked for are read, so its size is no matter.
import { crc32 } from '@exodus/bytes/crc.js';
import * as zip from '@zip.js/zip.js/index-native.js';
import { inflateSync } from 'fflate';
import { InputError } from '../base/input-error.ts';
import { letThePageAnswer } from '../base/let-the-page-answer.ts';
import { bytesOf } from './store.ts';

zip.configure({ useWebWorkers: false });

export interface ZipEntry {
  /** With forward slashes. It is only ever compared and shown: nothing is written there. */
  path: string;
  /** What the zip says that it unpacks to. `read` holds it to that. */
  size: number;
  isLink: boolean;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

const LARGEST_LIST_MB = 32;
/** In bytes. Unpacking at once cannot be stopped, and a packed byte may stand for a thousand. */
const UNPACKED_AT_ONCE = { packed: 2 ** 14, unpacked: 2 ** 18 };

const REFUSALS: Record<string, string> = {
  [zip.ERR_ENCRYPTED]: 'The zip is locked with a password.',
  [zip.ERR_UNSUPPORTED_COMPRESSION]:
    'The zip uses an unusual kind of compression. Unpack it by hand.',
};

function refusal(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { message } = error as Error;
  return new InputError(REFUSALS[message] ?? 'The zip is damaged, or only part of it arrived.');
}

/** The list of files is the only thing that is read in one piece. */
class LimitedReader extends zip.BlobReader {
  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    if (length <= LARGEST_LIST_MB * 2 ** 20) return super.readUint8Array(start, length);
    throw new InputError(`The zip's list of files is over the limit of ${LARGEST_LIST_MB} MB.`);
  }
}

/**
 * For a file the size of an exercise, zip.js's streams take ten times as long as the unpacking does.
 * `undefined` unless the bytes have the right size and checksum: zip.js then says what is wrong.
 */
function unpackAtOnce(
  whole: Uint8Array,
  entry: zip.FileEntry,
): Uint8Array<ArrayBuffer> | undefined {
  const { offset, compressedSize, uncompressedSize, encrypted } = entry;
  const { packed, unpacked } = UNPACKED_AT_ONCE;
  if (encrypted || compressedSize > packed || uncompressedSize > unpacked) return undefined;
  try {
    // The data follows a header of 30 bytes, which ends with the lengths of two fields after it.
    const header = new DataView(whole.buffer, offset, 30);
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const data = whole.slice(start, start + compressedSize);
    const out = new Uint8Array(uncompressedSize + 1);
    const bytes = entry.compressionMethod === 0 ? data : inflateSync(data, { out });
    return bytes.length === uncompressedSize && crc32(bytes) === entry.crc32
      ? bytes.slice()
      : undefined;
  } catch {
    return undefined;
  }
}

/** The files in a zip. What is wrong with it, or with an entry that is read, is an `InputError`. */
export async function* zipEntries(file: Blob): AsyncGenerator<ZipEntry> {
  if (file.size === 0) throw new InputError('The file is empty.');
  const options = { strictness: 'tolerant', checkCrc32: true } as const;
  try {
    // A small zip is read whole, which is quicker than in many pieces.
    const whole = file.size < 2 ** 20 ? new Uint8Array(await file.arrayBuffer()) : undefined;
    const reader = whole ? new zip.Uint8ArrayReader(whole) : new LimitedReader(file);
    for await (const entry of new zip.ZipReader(reader, options).getEntriesGenerator()) {
      const path = entry.filename.replaceAll('\\', '/');
      if (entry.directory || path.endsWith('/')) continue;
      yield {
        path,
        size: entry.uncompressedSize,
        isLink: entry.symlink,
        read: async () =>
          (whole && unpackAtOnce(whole, entry)) ??
          entry
            .getData(new zip.Uint8ArrayWriter())
            .catch((error) => Promise.reject(refusal(error))),
      };
    }
  } catch (error) {
    if (error instanceof InputError || (await file.slice(0, 2).text()) === 'PK')
      throw refusal(error);
    throw new InputError('It is not a zip.');
  }
}

/** False too for a file that is not a zip at all. */
export async function zipHolds(file: Blob, name: string): Promise<boolean> {
  try {
    for await (const { path } of zipEntries(file)) if (path === name) return true;
    return false;
  } catch {
    return false;
  }
}

export async function packZip(
  files: Iterable<readonly [string, Uint8Array | string]>,
  executables: string[] = [],
): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { dataDescriptor: false });
  for (const [name, content] of files) {
    await letThePageAnswer();
    await writer.add(name, new zip.Uint8ArrayReader(bytesOf(content)), {
      executable: executables.includes(name),
    });
  }
  return writer.close();
}
