// All that the teacher has given for one class. Its marks are worked out from this, again and again.
import * as v from 'valibot';

const texts = v.array(v.string());

/** What a browser keeps and a saved file holds, apart from the bytes of files. */
export const recordFields = {
  title: v.string(),
  /** The course as it was when the class was begun. A change in the Course tab never alters marks unasked. */
  workshopJson: v.string(),
  /** Names the course in the Course tab, if the teacher has chosen not to mark by it. */
  declinedCourse: v.optional(v.string()),
  /** Names the tests that the teacher has seen the marks of. */
  tests: v.string(),
  /** The ids of the steps to mark, or none for the whole course. */
  steps: texts,
  /** The column of a gradebook and the assignment in Teams, where the teacher had to choose. */
  choices: texts,
  /** The rows of overrides.csv. */
  byHand: v.array(
    v.object({
      student: v.string(),
      part: v.string(),
      mark: v.optional(v.pipe(v.number(), v.minValue(0))),
      comment: v.optional(v.string()),
    }),
  ),
  /** The answered rows of who-is-who.csv. */
  answers: v.array(
    v.object({
      handin: v.string(),
      student: v.string(),
      likeliest: v.string(),
      why: v.string(),
      signed: v.string(),
    }),
  ),
  /** Those in the class list from whom the teacher expects nothing. */
  absent: texts,
  /** The text of marked-work.json. */
  markedWork: v.optional(v.string()),
  /** The texts of the files that crashed the tab, and are not run again. */
  heldBack: texts,
};

export type ClassRecord = v.InferOutput<v.ObjectSchema<typeof recordFields, undefined>> & {
  id: string;
  /** Changes with each write, which is how a tab knows of another tab's. */
  revision: string;
  list?: { name: string; bytes: Uint8Array };
};

export type HandMark = ClassRecord['byHand'][number];

/** A file of a hand-in, by its path from the top of the class. A large one is a Blob, which needs no memory. */
export type HandedFile = { path: string } & (
  { content: Uint8Array<ArrayBuffer> | Blob } | { problem: string }
);

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
