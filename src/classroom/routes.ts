// What each route does. Its name says who may call it, and app.ts sees to that before a route is reached.
import * as v from 'valibot';
import { writeSchema } from '../server/student-files.ts';
import { STATUS, type Answered, type Route, type Sent } from '../workspace/class-protocol.ts';
import { WRITABLE } from '../workspace/protocol.ts';
import type { Class } from './class.ts';
import { isSameKey, plainCode } from './codes.ts';
import type { Guesses } from './guesses.ts';
import { Refusal } from './limits.ts';
import { placeSchema } from './presence.ts';
import type { Student } from './student.ts';

export const REMOVED = 'Your teacher has taken you out of this class.';

export interface Server {
  group: Class;
  guesses: Guesses;
  /** Differs for each version of the pages. */
  build: string;
  addresses(): string[];
}

export interface Caller {
  address: string;
  token: string;
  /** Only on a student's route. No such route names a student, so none can reach another's files. */
  student: Student;
}

interface Handler<Name extends Route> {
  schema: v.GenericSchema<unknown, Sent<Name>>;
  answer(sent: Sent<Name>, server: Server, caller: Caller): Promise<Answered<Name>>;
}

const text = v.pipe(v.string(), v.maxLength(1000));
const file = v.pipe(v.string(), v.maxLength(200), v.regex(WRITABLE));
const since = v.optional(text);
const nothing = v.object({});

function studentWithId({ group }: Server, id: string): Student {
  const found = group.students.find((it) => it.id === id);
  if (!found) throw new Refusal(404, 'There is no such student.');
  return found;
}

async function signIn(student: Student): Promise<{ token: string }> {
  if (student.record.isRemoved) throw new Refusal(STATUS.removed, REMOVED);
  return { token: await student.signIn() };
}

export const ROUTES: { [Name in Route]: Handler<Name> } = {
  join: {
    schema: v.object({ name: text, classCode: text }),
    async answer({ name, classCode }, { group, guesses }, { address }) {
      const isClassCode = isSameKey(plainCode(classCode), plainCode(group.record.classCode));
      // A student who comes back may well type their personal code here.
      const found = await guesses.judge(address, () => isClassCode || group.withCode(classCode));
      if (!found)
        throw new Refusal(STATUS.unknown, 'That is not the class code. Check each letter.');
      if (found !== true) return signIn(found);
      if (!group.record.isOpen)
        throw new Refusal(
          403,
          'Joining is closed. If you were here before, choose "I have been here before". If not, ask your teacher.',
        );
      return signIn(await group.add(name));
    },
  },
  resume: {
    schema: v.object({ personalCode: text }),
    async answer({ personalCode }, { group, guesses }, { address }) {
      const student = await guesses.judge(address, () => group.withCode(personalCode));
      if (!student)
        throw new Refusal(
          STATUS.unknown,
          'No one has that personal code. Your teacher can look yours up.',
        );
      return signIn(student);
    },
  },

  'student/sync': {
    schema: v.object({ since, place: v.optional(placeSchema) }),
    async answer(sent, { group, build }, { student }) {
      await student.presence.hear(sent.place);
      return { ...(await student.files.since(sent.since)), member: group.memberOf(student), build };
    },
  },
  'student/write': {
    schema: v.object({ ...writeSchema.entries, file }),
    answer: (write, _server, { student }) => student.files.write(write),
  },
  'student/history': {
    schema: v.object({ file }),
    answer: (sent, _server, { student }) => student.files.historyOf(sent.file),
  },
  'student/help': {
    schema: v.object({ isWanted: v.boolean() }),
    async answer({ isWanted }, { group }, { student }) {
      const { presence } = student;
      await presence.hear();
      await presence.setHelp(isWanted ? (presence.help ?? { askedAt: Date.now() }) : undefined);
      return group.memberOf(student);
    },
  },
  'student/leave': {
    schema: nothing,
    async answer(_sent, _server, { student, token }) {
      await student.signOut(token);
      await student.presence.leave();
      return {};
    },
  },

  'teacher/room': {
    schema: nothing,
    async answer(_sent, server) {
      const { group } = server;
      const students = group.students.map(({ id, record: { name, isRemoved }, presence }) => ({
        id,
        name,
        ...(isRemoved ? { isRemoved, sinceFurther: 0 } : presence.seen),
      }));
      const { classCode, isOpen } = group.record;
      return {
        name: group.name,
        classCode,
        isOpen,
        addresses: server.addresses(),
        students,
        queue: group.queue(),
      };
    },
  },
  'teacher/files': {
    schema: v.object({ student: text, since }),
    answer: async (sent, server) => studentWithId(server, sent.student).files.since(sent.since),
  },
  'teacher/joining': {
    schema: v.object({ isOpen: v.boolean() }),
    answer: ({ isOpen }, { group }) => group.changeRecord({ isOpen }).then(() => ({})),
  },
  'teacher/rename': {
    schema: v.object({ student: text, name: text }),
    async answer({ student, name }, server) {
      await server.group.rename(studentWithId(server, student), name);
      return {};
    },
  },
  'teacher/remove': {
    schema: v.object({ student: text, isRemoved: v.boolean() }),
    async answer({ student, isRemoved }, server) {
      await server.group.setRemoved(studentWithId(server, student), isRemoved);
      return {};
    },
  },
  'teacher/code': {
    schema: v.object({ student: text, isNew: v.boolean() }),
    async answer(sent, server) {
      const student = studentWithId(server, sent.student);
      if (sent.isNew) await student.renewCode();
      return { personalCode: student.keys.personalCode };
    },
  },
  'teacher/help': {
    schema: v.object({
      student: text,
      helper: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
      move: v.picklist(['claim', 'release', 'done']),
    }),
    async answer({ student, helper, move }, server) {
      const { presence } = studentWithId(server, student);
      const { help } = presence;
      if (move === 'claim' && help?.helper && help.helper !== helper)
        throw new Refusal(409, 'Someone else is on the way already.');
      if (help && move === 'done') await presence.setHelp(undefined);
      else if (help)
        await presence.setHelp({ ...help, helper: move === 'claim' ? helper : undefined });
      return {};
    },
  },
};
