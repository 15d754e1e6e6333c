// What the workshop's page is built with, and what it says to the server of `npm start`.

export interface Course {
  /** Keeps one course's work apart from another's in a browser. */
  name: string;
  /** The workshop's own files, as text. */
  files: Record<string, string>;
  /** Under `npm start`: the project's folder as a `file:` URL, and the student's files there. */
  disk?: { url: string; build: string; files: DiskFiles };
}

/** In base64. A number is the size of a file that is too large to send, and `null` one that is gone. */
export type DiskFiles = Record<string, string | number | null>;

/** The only files that the page may write. */
export const WRITABLE =
  /^(exercises\/\w+\/[\w-]+(\.\w+)?\.ts|\.backups\/v1\/\w+\/[\w-]+(\.\w+)?\/\d+\.ts|\.cache\/hints-v1\/[\w-]+(\.test)?)$/;

export const EVENTS_PATH = '/__workshop/events';
export const WRITE_PATH = '/__workshop/write';

/** The first event has every file. `build` differs once the workshop's own code has changed. */
export interface DiskEvent {
  build: string;
  files: DiskFiles;
  isWhole?: boolean;
  /** True if a page wrote these, and so knew what it replaced. */
  isByPage?: boolean;
  /** The server's clock. An event and the answer to a write can overtake each other. */
  at: number;
}

/** Answered with a `DiskAnswer`, whose status is 409 unless the file is still `base`. */
export interface DiskWrite {
  file: string;
  content: string;
  base: DiskFiles[string];
}

export interface DiskAnswer {
  /** The file as it now is. */
  content: DiskFiles[string];
  at: number;
}
