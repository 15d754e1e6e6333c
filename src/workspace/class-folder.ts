// What the server of a class and the grader both know of its folder. docs/live-class.md has the rest.
import * as v from 'valibot';
import { listOf, parseJson, version } from '../base/json.ts';
import { decodeText } from '../base/text.ts';

/** Each student's folder is named by chance, and never by what they typed. */
export const STUDENT_FOLDER = /^student-[\da-f]{12}$/;
export const STUDENT_RECORD = 'student.json';

const name = v.pipe(v.string('a name'), v.maxLength(200, 'a shorter name'));

export const studentSchema = v.object({
  version: version(1),
  /** No one else in the class has, or ever had, the same. */
  name,
  /** Marks that were given by hand under one of these still count. */
  formerNames: listOf(name),
  /** Counts from 1, in the order of joining. */
  number: v.number('a number'),
  isRemoved: v.boolean('true or false'),
});

export type StudentRecord = v.InferOutput<typeof studentSchema>;

export const parseStudentRecord = (bytes: Uint8Array): StudentRecord =>
  parseJson(studentSchema, decodeText(bytes));
