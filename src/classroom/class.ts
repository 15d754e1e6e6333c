// A class: its codes, and who is in it.
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import * as v from 'valibot';
import { takingTurns } from '../base/in-turn.ts';
import { InputError } from '../base/input-error.ts';
import { version } from '../base/json.ts';
import { STUDENT_FOLDER } from '../workspace/class-folder.ts';
import type { Member, Room } from '../workspace/class-protocol.ts';
import { LONGEST_NAME, readName } from '../workspace/handin.ts';
import { digestOfKey, newClassCode, newKey, plainCode } from './codes.ts';
import type { Folder } from './folder.ts';
import { LIMITS, Refusal } from './limits.ts';
import { minutesSince } from './presence.ts';
import { Student } from './student.ts';

export const CLASS_RECORD = '.class.json';

const schema = v.object({
  version: version(1),
  classCode: v.pipe(v.string('a code'), v.minLength(6, 'a longer code')),
  teacherKey: v.pipe(v.string('a key'), v.minLength(32, 'a longer key')),
  isOpen: v.boolean('true or false'),
  /** Where the class was last served, and by which process. */
  served: v.optional(v.object({ host: v.string(), port: v.number(), pid: v.number() })),
});

export type ClassRecord = v.InferOutput<typeof schema>;

/** Signs that cannot be seen, or that turn text round. Joiners stay, as Persian and emoji need them. */
const UNSEEN = /[\p{Cc}\p{Cs}\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu;

const sameNameKey = (name: string): string => name.normalize('NFKC').toLowerCase();

function nameIn(typed: string): string {
  if (typed.length > LONGEST_NAME)
    throw new Refusal(400, `That name is over the limit of ${LONGEST_NAME} letters.`);
  const name = readName(typed.replaceAll(/\s/g, ' ').replaceAll(UNSEEN, ''));
  if (!name) throw new Refusal(400, 'Type a name, with at least one letter in it.');
  return name;
}

export class Class {
  /** In the order in which they joined. */
  readonly students: Student[] = [];
  record: ClassRecord;
  private readonly folder: Folder;
  /** Names are given out, and records changed, one at a time. */
  private readonly inTurn = takingTurns();

  constructor(folder: Folder, record: ClassRecord) {
    this.folder = folder;
    this.record = record;
  }

  /** Reads the class's own record, or makes up one for an empty folder. It writes nothing. */
  static async at(folder: Folder): Promise<Class> {
    const record = await folder.readRecord(CLASS_RECORD, schema);
    const names = record ? [] : await folder.list('');
    // A copy of a class may have lost its hidden files. It then gets new codes, and keeps its students.
    const other = names.find((it) => !/^(\.|Thumbs\.db$|desktop\.ini$)/i.test(it));
    if (other !== undefined && !names.some((it) => STUDENT_FOLDER.test(it))) {
      throw new InputError(
        `${folder.root} is not a class, and is not empty: it holds ${other}. Name a new or empty folder.`,
      );
    }
    const fresh = { version: 1, classCode: newClassCode(), teacherKey: newKey(), isOpen: true };
    return new Class(folder, record ?? fresh);
  }

  get name(): string {
    return path.basename(this.folder.root);
  }

  /** Makes the folder ready, and reads its students. */
  async open(): Promise<void> {
    await this.folder.removeDrafts();
    // The folder may be inside the teacher's repository, and holds keys and pupils' work.
    if (!(await this.folder.read('.gitignore'))) await this.folder.write('.gitignore', '*\n');
    for (const id of await this.folder.list('')) {
      const student = STUDENT_FOLDER.test(id) && (await Student.read(this.folder, id));
      if (student) this.students.push(student);
    }
    this.students.sort((a, b) => a.record.number - b.record.number);
  }

  changeRecord(change: Partial<ClassRecord>): Promise<void> {
    return this.inTurn(async () => {
      const record = { ...this.record, ...change };
      await this.folder.writeRecord(CLASS_RECORD, record);
      this.record = record;
    });
  }

  withToken(token: string): Student | undefined {
    const digest = digestOfKey(token);
    return this.students.find(({ keys }) => keys.browsers.includes(digest));
  }

  withCode(typed: string): Student | undefined {
    const code = plainCode(typed);
    return this.students.find(({ keys }) => keys.personalCode.replaceAll('-', '') === code);
  }

  /** Always a new student, whoever else has that name. */
  add(typed: string): Promise<Student> {
    return this.inTurn(async () => {
      if (this.students.length >= LIMITS.students)
        throw new Refusal(409, `This class is full: its limit is ${LIMITS.students} students.`);
      const student = new Student(this.folder, `student-${randomBytes(6).toString('hex')}`, {
        version: 1,
        name: this.unusedName(nameIn(typed)),
        formerNames: [],
        number: (this.students.at(-1)?.record.number ?? 0) + 1,
        isRemoved: false,
      });
      await student.changeRecord({});
      this.students.push(student);
      return student;
    });
  }

  rename(student: Student, typed: string): Promise<void> {
    return this.inTurn(() => {
      const name = this.unusedName(nameIn(typed), student);
      const former = new Set([...student.record.formerNames, student.record.name]);
      former.delete(name);
      return student.changeRecord({ name, formerNames: [...former] });
    });
  }

  /** The work of a student who is removed stays in the folder, and they can be brought back. */
  setRemoved(student: Student, isRemoved: boolean): Promise<void> {
    return this.inTurn(async () => {
      await student.changeRecord({ isRemoved });
      await student.presence.leave();
    });
  }

  queue(): Room['queue'] {
    return this.students
      .flatMap(({ id, presence: { help } }) => (help ? { student: id, ...help } : []))
      .sort((a, b) => a.askedAt - b.askedAt)
      .map(({ askedAt, ...rest }) => ({ ...rest, waited: minutesSince(askedAt) }));
  }

  memberOf({ id, record, keys, presence }: Student): Member {
    const unclaimed = (): Room['queue'] => this.queue().filter((it) => !it.helper);
    const help = presence.help && {
      ahead: Math.max(
        0,
        unclaimed().findIndex((it) => it.student === id),
      ),
      isClaimed: Boolean(presence.help.helper),
    };
    return { id, name: record.name, personalCode: keys.personalCode, work: presence.work, help };
  }

  /** A name is never given to a second student, so a mark that was given under it cannot go astray. */
  private unusedName(wanted: string, owner?: Student): string {
    const used = new Set(
      this.students
        .flatMap((it) => (it === owner ? [] : [it.record.name, ...it.record.formerNames]))
        .map(sameNameKey),
    );
    let name = wanted;
    for (let count = 2; used.has(sameNameKey(name)); count++) name = `${wanted} (${count})`;
    return name;
  }
}
