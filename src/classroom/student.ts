// One student of a class: who they are, and what opens their work.
import * as v from 'valibot';
import { takingTurns } from '../base/in-turn.ts';
import { listOf, version } from '../base/json.ts';
import { STUDENT_RECORD, studentSchema, type StudentRecord } from '../workspace/class-folder.ts';
import { digestOfKey, newKey, newPersonalCode } from './codes.ts';
import type { Folder } from './folder.ts';
import { LIMITS } from './limits.ts';
import { Presence } from './presence.ts';
import { WorkFiles } from './work-files.ts';

/** The grader passes over names with a dot in front, so no saved marking holds this file. */
const KEYS = '.keys.json';

const keysSchema = v.object({
  version: version(1),
  personalCode: v.string('a code'),
  /** The digest of the token that each of the student's browsers holds, the oldest first. */
  browsers: listOf(v.string('a digest')),
});

type Keys = v.InferOutput<typeof keysSchema>;

const newKeys = (): Keys => ({ version: 1, personalCode: newPersonalCode(), browsers: [] });

export class Student {
  /** The name of their folder. */
  readonly id: string;
  readonly files: WorkFiles;
  readonly presence: Presence;
  /** These two change only once the disk has the change. */
  record: StudentRecord;
  keys = newKeys();
  private readonly folder: Folder;
  private readonly inTurn = takingTurns();

  constructor(folder: Folder, id: string, record: StudentRecord) {
    this.folder = folder;
    this.id = id;
    this.record = record;
    this.files = new WorkFiles(folder, id);
    this.presence = new Presence(folder, id);
  }

  /** `undefined` if the folder has no record, as when the server was killed while it made the folder. */
  static async read(folder: Folder, id: string): Promise<Student | undefined> {
    const record = await folder.readRecord(`${id}/${STUDENT_RECORD}`, studentSchema);
    if (!record) return undefined;
    const student = new Student(folder, id, record);
    const keys = await folder.readRecord(`${id}/${KEYS}`, keysSchema);
    if (keys) student.keys = keys;
    else await student.renewCode();
    await student.presence.read();
    return student;
  }

  async changeRecord(change: Partial<StudentRecord>): Promise<void> {
    const record = { ...this.record, ...change };
    await this.folder.writeRecord(`${this.id}/${STUDENT_RECORD}`, record);
    this.record = record;
  }

  /** Gives the token that a browser is to send from now on. */
  async signIn(): Promise<string> {
    const token = newKey();
    await this.changeBrowsers((all) => [...all, digestOfKey(token)].slice(-LIMITS.browsers));
    return token;
  }

  signOut(token: string): Promise<void> {
    return this.changeBrowsers((all) => all.filter((it) => it !== digestOfKey(token)));
  }

  renewCode(): Promise<void> {
    return this.changeKeys(newKeys);
  }

  private changeBrowsers(change: (browsers: string[]) => string[]): Promise<void> {
    return this.changeKeys((keys) => ({ ...keys, browsers: change(keys.browsers) }));
  }

  private changeKeys(change: (keys: Keys) => Keys): Promise<void> {
    return this.inTurn(async () => {
      const keys = change(this.keys);
      await this.folder.writeRecord(`${this.id}/${KEYS}`, keys);
      this.keys = keys;
    });
  }
}
