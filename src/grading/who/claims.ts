// Whose a hand-in is, judged by itself. A claim is made only on evidence that leaves no doubt.
import type { Student } from '../intake/student.ts';
import type { Person, Sender } from '../sites/site.ts';
import type { ClassList } from './class-list.ts';
import {
  holdsName,
  idKey,
  isNameWord,
  isSameName,
  likeness,
  namesNoOther,
  withoutCopyMarks,
  wordsOf,
} from './names.ts';

/** `why` finishes a sentence about the hand-in. `near` are the rows that its id or its name points to. */
export type Claim = { people: Person[] } | { why: string; near: Person[] };

/** Work may be numbered 1, 2, 3 by anyone, so a number this short is not taken for an id. */
const SHORT_NUMBER = /^\d{1,3}$/;
const MOST_SUGGESTED = 3;

const wordsByPerson = new WeakMap<Person, string[]>();

function wordsIn(person: Person): string[] {
  const words = wordsByPerson.get(person) ?? wordsOf(person.name);
  wordsByPerson.set(person, words);
  return words;
}

/** The rows that a name fits. One that is the whole of it goes before one that it only holds. */
export function peopleNamed(name: string, people: Person[]): Person[] {
  const words = wordsOf(name);
  const same = people.filter((it) => isSameName(words, wordsIn(it)));
  return same.length > 0 ? same : people.filter((it) => holdsName(words, wordsIn(it)));
}

export function peopleWithLogin(login: string, people: Person[]): Person[] {
  const key = idKey(login);
  return people.filter(({ id, logins }) => [id, ...logins].some((it) => it && idKey(it) === key));
}

function theOnly(people: Person[]): Claim {
  if (people.length === 1) return { people };
  const rows = people.map(({ number }) => number).join(' or ');
  return { why: people.length > 1 ? `could be row ${rows}` : 'is in no row', near: people };
}

/** The site's id is sure when the name that the site put beside it agrees. */
function claimById({ id, name, isGuess }: Sender, people: Person[]): Claim {
  const owners = people.filter((it) => idKey(it.id) === idKey(id));
  const words = wordsOf(name ?? '');
  // A folder's name may have a group's name or a username before the student's.
  const agrees = (person: Person): boolean =>
    name === undefined ||
    isSameName(words, wordsIn(person)) ||
    isSameName(words, wordsOf(person.anonymous ?? '')) ||
    (wordsIn(person).length > 1 && wordsIn(person).every((it) => words.includes(it)));
  const named = owners.filter(agrees);
  const isGroup = (group: string): boolean =>
    words.length > 0 && wordsOf(group).join() === words.join();
  const members = people.filter(({ groups }) => groups?.some(isGroup));
  const groups = new Set(members.flatMap((it) => it.groups?.filter(isGroup)));

  if (isGuess) {
    const why =
      members.length > 0
        ? 'is shared by all who are in no group'
        : 'has a name that can be read in more than one way';
    return { why, near: [...members, ...owners] };
  }
  if (members.length > 0) {
    const isClear = groups.size === 1 && named.every((it) => members.includes(it));
    return isClear
      ? { people: members }
      : { why: 'could be more than one group or student', near: members };
  }
  if (named.length > 0 || owners.length === 0) return theOnly(named);
  return { why: `has the id of row ${owners[0].number}, but not its name`, near: owners };
}

/** The rows that some names fit, as names or as logins. One that fits in both ways goes first. */
function peopleCalled(names: string[], people: Person[]): Person[] {
  const named = names.flatMap((it) => peopleNamed(it, people));
  const known = names.flatMap((it) => peopleWithLogin(it, people));
  const both = named.filter((it) => known.includes(it));
  return [...new Set(both.length > 0 ? both : [...named, ...known])];
}

/** For a file that a student named. `signed` gives the name that was typed into the hand-in. */
async function claimByFileName(
  { name }: Student,
  people: Person[],
  signed: () => Promise<string | undefined>,
): Promise<Claim> {
  const plain = withoutCopyMarks(name.replace(/\.(zip|html?|pdf|docx?|rar|7z)$/i, ''));
  const isNumber = /^\d+$/.test(plain);
  const fitting = peopleCalled([name, plain], people);
  if (fitting.length > 0 && !isNumber) return theOnly(fitting);

  const signers = peopleNamed((await signed()) ?? '', people);
  if (fitting.length > 0) {
    const isListedSo = fitting.every((it) => idKey(it.name) === idKey(plain));
    const isConfirmed =
      signers.length > 0
        ? fitting.every((it) => signers.includes(it))
        : isListedSo || !SHORT_NUMBER.test(plain);
    return isConfirmed ? theOnly(fitting) : { why: 'has only a number for a name', near: fitting };
  }
  // The typed name settles `Sam.zip` and `submission.zip`, but not a file under someone else's name.
  const words = wordsOf(plain);
  // Beside a part of a name, any word could be the rest of someone else's, as in `Late Chen.zip`.
  const parts = words.some(isNameWord) ? words.filter((it) => !/\d/.test(it)) : [];
  const isTheirs = (person: string[]): boolean =>
    namesNoOther(words, person) && parts.every((it) => person.includes(it));
  return theOnly(signers.filter((it) => isTheirs(wordsIn(it))));
}

export async function claimOf(
  student: Student,
  { people, book }: ClassList,
  signed: () => Promise<string | undefined>,
): Promise<Claim> {
  const { sender } = student;
  if (!sender) return claimByFileName(student, people, signed);
  if (sender.label === `anon_${sender.id}` && !sender.name)
    return { why: 'is anonymous, and the list is not', near: [] };
  if (book?.site.name === sender.site && book.site.sharesIds) return claimById(sender, people);
  if (sender.isGuess) return { why: 'has a name that can be read in more than one way', near: [] };
  // Some schools have Brightspace add the username to the name.
  if (sender.name) return theOnly(peopleCalled(sender.name.split(' - '), people));
  return theOnly(people.filter(({ logins }) => logins.map(idKey).includes(idKey(sender.id))));
}

/** The rows that are most like some names: one, or a few that are equally like them. */
export function likeliest(
  names: string[],
  near: Person[],
  taken: Set<Person>,
  people: Person[],
): Person[] {
  const words = names.flatMap(wordsOf);
  const scores = people.map((person) => {
    const logins = person.logins.map((it) => wordsOf(it.split('@')[0]).join(''));
    const score =
      likeness(words, wordsIn(person)) +
      (near.includes(person) ? 1 : 0) +
      (logins.some((it) => it.length > 3 && words.includes(it)) ? 3 : 0);
    // Someone whose work is found already is less likely to have sent this too.
    return score > 0 && taken.has(person) ? score - 0.5 : score;
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const found = people.filter((_, at) => best > 0 && scores[at] === best);
  return found.length > MOST_SUGGESTED ? [] : found;
}
