// What the workshop must be told of a kind of work. Each `src/kinds/KIND/kind.ts` exports a `Kind`
// as `kind`. With that alone, its files are edited, checked, backed up, handed in and marked.
import type { Runner } from '../checker/runner.ts';
import type { Verdict } from '../checker/verdict.ts';
import type { Lesson } from '../course/lesson.ts';
import type { Settings } from '../course/settings.ts';
import type { Work } from '../course/work.ts';
import type { Source } from '../sandbox/types.ts';
import type { Store } from './store.ts';

export interface Kind<Piece extends Work = Work> {
  /** The folders of exercises/ that hold its files. */
  folders: string[];
  /** The pieces that every student is offered, whether or not their files are there yet. */
  offered: Piece[];
  /** The piece that a file is, or would be if it were there. Without this, only `offered` have files. */
  ofFile?(file: string): Piece | undefined;
  /** Chooses, from the pieces whose files are there, those that the student has. */
  present?(store: Store, withFiles: Piece[]): Piece[];
  /** Says why a file in one of its folders cannot be a piece, where the student should be told. */
  whyNotFile?(file: string): string | undefined;

  /** What the file begins as. */
  starter(store: Store, piece: Piece): string;
  /** What the file reads as until it is first written. Without this, it is reported missing. */
  untilWritten?(store: Store, piece: Piece): string | undefined;
  /** Changes the lesson that the piece's `files.lesson` holds, or gives one where it has no such file. */
  lesson?(store: Store, piece: Piece, written: Lesson): Lesson;
  /** Without this, the file is checked against the piece's `files.test`. */
  check?(piece: Piece, source: Source, checking: Checking): Promise<Verdict>;
  /** Without this, the kind is practice: it is handed in, and earns nothing. */
  marking?: Marking<Piece>;
  /** How long a piece takes, for a teacher's plan. Without this, as long as its `feature` says. */
  minutes?: number;

  /** Patterns for the project's files that the functions above read, which a page must carry. */
  reads?: string[];
  /** Files that a page or a handout carries in place of those that it must not. `edit` tidies code. */
  sealed?(
    store: Store,
    settings: Settings,
    edit: (code: string) => string,
  ): [file: string, text: string][];
}

/** What a kind is lent to check a file with. */
export interface Checking {
  store: Store;
  runner: Runner;
  /** Reads a piece's file or, given `file`, another file in its place. */
  read(this: void, work: Work, file?: string): Source;
  isUntouched(this: void, work: Work, text: string): boolean;
}

/** Each offered piece has a mark of its own. */
export interface ByShare<Piece extends Work = Work> {
  /** The share of its points that it earns, from 0 to 1. */
  shareOf(verdict: Verdict): number;
  /** Sentences that say where the rest went, for the class report and the student's feedback. */
  findingsIn?(verdict: Verdict, piece: Piece, store: Store): string[];
}

export type Marking<Piece extends Work = Work> =
  | ByShare<Piece>
  /** The instructor reads up to `most` of a student's pieces, and gives them one mark, called `id`. */
  | { byHand: { id: string; label: string; title: string; most: number } };
