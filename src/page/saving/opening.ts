// What happens between giving files to "Open my work" and having them as one's own.
import { signal } from '@preact/signals';
import { InputError, quote } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { wholeOf, type Work } from '../../course/work.ts';
import { workInWords } from '../../workspace/handin.ts';
import { readWork, type GivenFile, type Incoming } from '../../workspace/read-work.ts';
import {
  begunIn,
  leftBeside,
  limitOf,
  takeWork,
  type Mode,
  type Taken,
} from '../../workspace/take-work.ts';
import { sayOutcomeOf, statusLine } from '../common/status-line.ts';
import { store } from '../common/workshop.ts';
import { digestOfWork, lastDownload, recordDownload } from './downloads.ts';

/** Opened work that may be someone else's than the work here, while the student is asked about it. */
export const inQuestion = signal<Incoming | undefined>(undefined);
/** The last opening, until it is undone or the page closes. */
export const lastOpening = signal<{ words: string; undo(this: void): void } | undefined>(undefined);

const isSameName = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** Where the work here has no name, there is doubt only if some of it would stay beside the other. */
function needsQuestion(incoming: Incoming): boolean {
  const [theirs, mine] = [incoming.manifest?.name, lastDownload.value.name];
  if (!theirs) return false;
  if (mine) return !isSameName(mine, theirs) && begunIn(store).length > 0;
  return leftBeside(store, incoming).length > 0;
}

const someOf = (names: string[]): string =>
  names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');

function openedWords(incoming: Incoming, { taken, backedUp, inHistory, overLimit }: Taken): string {
  const { manifest, isManifestDamaged, unknown } = incoming;
  const whose = manifest ? `the work of ${manifest.name}` : 'the work';
  return [
    taken.length > 0
      ? `Opened ${whose} on ${workInWords(taken.map(wholeOf), 5)}.`
      : 'Nothing in it is further on than the work that is here.',
    backedUp.length > 0 &&
      `What was in ${someOf(backedUp.map(({ id }) => id))} is backed up: "History" has it.`,
    inHistory.length > 0 &&
      `${plural(inHistory.length, 'file')} with no TODO done replaced nothing, and went to "History".`,
    overLimit.length > 0 &&
      `Left out, as ${limitInWords(overLimit[0])}: ${someOf(overLimit.map(({ id }) => id))}.`,
    unknown.length > 0 && `Left out, as no step here has them: ${someOf(unknown)}.`,
    isManifestDamaged && 'Its handin.json cannot be read, so it does not say whose work it is.',
  ]
    .filter(Boolean)
    .join(' ');
}

function limitInWords(work: Work): string {
  const limit = limitOf(work);
  return `the limit is ${limit?.most} ${limit?.label}`;
}

export function take(incoming: Incoming, mode: Mode): void {
  inQuestion.value = undefined;
  sayOutcomeOf(() => {
    const [before, { manifest }] = [lastDownload.value, incoming];
    const isAllThere = mode === 'replace' || leftBeside(store, incoming).length === 0;
    const taken = takeWork(store, incoming, mode);
    if (manifest) {
      // Work that is all in the hand-in that was opened needs no new download.
      const copy = isAllThere ? { at: manifest.madeAt, digest: digestOfWork() } : before;
      recordDownload({ ...copy, name: manifest.name });
    }
    const words = openedWords(incoming, taken);
    const undo = (): void => {
      lastOpening.value = undefined;
      sayOutcomeOf(() => {
        taken.undo();
        recordDownload(before);
        return 'Your work is as it was before. What you opened is in "History".';
      });
    };
    const hasChanged =
      taken.taken.length + taken.backedUp.length > 0 || before.name !== lastDownload.value.name;
    if (hasChanged) lastOpening.value = { words, undo };
    return words;
  });
}

/** `name` is what to call the files if they are refused. */
export async function openWork(
  name: string,
  given: GivenFile[] | Promise<GivenFile[]>,
): Promise<void> {
  try {
    const incoming = await readWork(await given);
    if (needsQuestion(incoming)) inQuestion.value = incoming;
    else take(incoming, 'add');
  } catch (error) {
    const why = error instanceof InputError ? error.message : 'It cannot be read.';
    statusLine.value = `${quote(name)} was not opened. ${why} Nothing was changed.`;
  }
}
