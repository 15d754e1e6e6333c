// What the workshop's page is built with, and what it says to the server of `npm start`.

export interface Course {
  /** Keeps one course's work apart from another's in a browser. */
  name: string;
  /** The workshop's own files, as text. */
  files: Record<string, string>;
  /** Under `npm start`: the project's folder as a `file:` URL, and the student's files there. */
  disk?: { url: string; build: string; files: DiskFiles };
  /** Under `npm run class`. `build` differs for each version of the page. */
  served?: { build: string };
}

/** In base64. A number is the size of a file that is too large to send, and `null` one that is gone. */
export type DiskFiles = Record<string, string | number | null>;

/** The folders of .cache that the page shares with the terminal. */
export const SHARED_CACHES = ['hints-v1', 'clashes-v1'];

const NAME = String.raw`[\w-]+(\.\w+)?`;
const WRITABLE_FILES = [
  String.raw`exercises/[\w-]+/${NAME}\.ts`,
  String.raw`\.backups/v1/[\w-]+/${NAME}/\d+\.ts`,
  String.raw`\.backups/history-v1/[\w-]+/${NAME}/\d+-[a-z]+-[\da-z]+\.(ts|note)`,
  String.raw`\.cache/(${SHARED_CACHES.join('|')})/[\w-]+(\.test)?`,
];

/** The only files that the page may write. */
export const WRITABLE = new RegExp(`^(${WRITABLE_FILES.join('|')})$`);

export const EVENTS_PATH = '/__workshop/events';
export const WRITE_PATH = '/__workshop/write';
/** With `?file=` and an exercise's path, it gives the files of that exercise's history, as `DiskFiles`. */
export const HISTORY_PATH = '/__workshop/history';

/** The first event has every file but history. `build` differs once the workshop's own code has changed. */
export interface DiskEvent {
  build: string;
  files: DiskFiles;
  isWhole?: boolean;
  /** The server's clock. An event and the answer to a write can overtake each other. */
  at: number;
}

/** Answered with a `DiskAnswer`, whose status is 409 unless the file is still `base`. */
export interface DiskWrite {
  file: string;
  /** `null` removes the file. */
  content: string | null;
  base: DiskFiles[string];
}

export interface DiskAnswer {
  /** The file as it now is. */
  content: DiskFiles[string];
  at: number;
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

export const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));
