// Makes opened work the student's files. Whatever it replaces is backed up.
import { withoutCommand } from '../course/starter.ts';
import { isStep, wholeOf, type Work } from '../course/work.ts';
import { backUp, replaceExercise } from './backups.ts';
import { bareCode, isUntouched, starterOf, withoutSpaces } from './files.ts';
import { digestOf } from './history-files.ts';
import { catalogueIn, extrasIn, isOffered, kindOf } from './kinds.ts';
import type { Incoming } from './read-work.ts';
import { textIn, type Store } from './store.ts';

/** `add` leaves alone the files that the opened work has nothing for. `replace` starts them again. */
export type Mode = 'add' | 'replace';

export interface Taken {
  /** The work whose files now hold what was opened. */
  taken: Work[];
  /** The work whose files held other work, which is now a backup. */
  backedUp: Work[];
  /** The work whose opened file has no TODO done, and so went only to its history. */
  inHistory: Work[];
  /** The work that is past its kind's limit. */
  overLimit: Work[];
  /** Puts every file back as it was. */
  undo(this: void): void;
}

type File = Incoming['files'][number];

/** The files here that hold any work. */
export function begunIn(store: Store): Work[] {
  return catalogueIn(store).work.filter((work) => {
    const text = textIn(store, work.files.exercise);
    return text && !(isOffered(work) && isUntouched(store, work, text));
  });
}

const todosIn = (text: string): number => bareCode(text).split('todo()').length - 1;

/**
 * A starter's comments differ between editions, and its code can too. So a file that may be only a
 * starter never replaces work. It goes to the history, as its comments may be the student's own.
 */
function fateOf(
  store: Store,
  { work, text }: File,
  here: string | undefined,
  { manifest }: Incoming,
): 'take' | 'history' | 'leave' {
  if (text === '' || text === here) return 'leave';
  if (here === undefined && !isOffered(work)) return 'take';
  if (isUntouched(store, work, text) || manifest?.untouched?.includes(digestOf(text)))
    return 'leave';
  const starter = starterOf(store, work);
  if (bareCode(text) !== bareCode(starter)) {
    const hasEveryTodo = todosIn(starter) > 0 && todosIn(text) >= todosIn(starter);
    return hasEveryTodo && here && todosIn(here) < todosIn(starter) ? 'history' : 'take';
  }
  const written = withoutSpaces(text);
  const hasOwnComments =
    manifest?.untouched !== undefined ||
    withoutCommand(starter)
      .split('\n')
      .every((line) => written.includes(withoutSpaces(line)));
  return hasOwnComments && (!here || isUntouched(store, work, here)) ? 'take' : 'history';
}

/** The work here that the opened work would not replace, and so would be mixed with. */
export function leftBeside(store: Store, incoming: Incoming): Work[] {
  return begunIn(store).filter(({ id, files }) => {
    const file = incoming.files.find(({ work }) => work.id === id);
    const here = textIn(store, files.exercise);
    return !file || (file.text !== here && fateOf(store, file, here, incoming) !== 'take');
  });
}

/** How many pieces of this kind the grader takes, if it has a limit, and what it calls them. */
export function limitOf(work: Work): { most: number; label: string } | undefined {
  const { marking } = kindOf(work);
  return marking && 'byHand' in marking ? marking.byHand : undefined;
}

/** Of the opened work, that for which there is no room beside the work that `stays`. */
function pastLimit(stays: Work[], { files }: Incoming): Work[] {
  const wholes = [...stays, ...files.map(({ work }) => work)].map(wholeOf);
  const distinct = [...new Map(wholes.map((it) => [it.id, it])).values()];
  return distinct.filter((work) => {
    const limit = limitOf(work);
    if (!limit || stays.some(({ id }) => id === work.id)) return false;
    return distinct.filter(({ kind }) => kind === work.kind).indexOf(work) >= limit.most;
  });
}

export function takeWork(store: Store, incoming: Incoming, mode: Mode): Taken {
  const overLimit = pastLimit(mode === 'add' ? extrasIn(store) : [], incoming);
  const files = incoming.files.filter(
    ({ work }) => !overLimit.some(({ id }) => id === wholeOf(work).id),
  );
  const begunAgain = mode === 'replace' ? begunIn(store) : [];
  const blankOf = (work: Work): string | undefined =>
    isStep(work) ? starterOf(store, work) : undefined;

  // All is decided before anything is written, so a file that cannot be read stops it whole.
  const changes = new Map<string, { work: Work; content?: Uint8Array | string }>(
    begunAgain.map((work) => [work.id, { work, content: blankOf(work) }]),
  );
  const [taken, toHistory]: File[][] = [[], []];
  for (const file of files) {
    const { work, text, bytes } = file;
    const stored = textIn(store, work.files.exercise);
    if (text === stored) changes.delete(work.id);
    const fate = fateOf(store, file, changes.has(work.id) ? blankOf(work) : stored, incoming);
    if (fate === 'history') toHistory.push(file);
    if (fate !== 'take') continue;
    taken.push(file);
    changes.set(work.id, { work, content: bytes });
  }
  const before = [...changes.values()].map(({ work }) => ({
    work,
    content: store.read(work.files.exercise),
  }));

  for (const { work, bytes } of toHistory) backUp(store, work, 'open', bytes);
  const backedUp = [...changes.values()].flatMap(({ work, content }) =>
    replaceExercise(store, work, 'open', content) ? [work] : [],
  );
  return {
    taken: taken.map(({ work }) => work),
    inHistory: toHistory.map(({ work }) => work),
    backedUp,
    overLimit,
    undo() {
      for (const { work, content } of before) replaceExercise(store, work, 'restore', content);
    },
  };
}
