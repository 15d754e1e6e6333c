// marked-work.json: what each mark by hand was given for, so that a later run can tell what has changed.
import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { parseJson, version } from '../../base/json.ts';
import { decodeText } from '../../base/text.ts';
import { MARKED_WORK, OVERRIDES } from '../file-names.ts';
import { TOTAL, type ByHand, type Override } from './overrides.ts';

/** By the id of a part: its points, and a digest of the student's work on it. */
const partsSchema = v.record(v.string(), v.tuple([v.number(), v.string()]));
const schema = v.object({
  version: version(1),
  students: v.array(
    v.object({
      name: v.string(),
      /** As the last run graded them. That is what the teacher saw before writing a new row. */
      graded: partsSchema,
      /** By part or `total`. `row` is a digest of the mark and the comment. */
      byHand: v.record(v.string(), v.object({ row: v.string(), givenFor: partsSchema })),
    }),
  ),
});

export type Parts = v.InferOutput<typeof partsSchema>;
export type Remembered = v.InferOutput<typeof schema>['students'][number];

/** FNV-1a. It only has to tell an edit, and a page has no quicker hash everywhere. */
export function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** By the students' lasting names. */
export function readMarkedWork(bytes: Uint8Array | undefined): Map<string, Remembered> {
  try {
    const students = bytes ? parseJson(schema, decodeText(bytes)).students : [];
    return new Map(students.map((it) => [it.name, it]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${MARKED_WORK}: ${error.message} Without that file, each mark by hand is taken to be for the work as it is now.`,
    );
  }
}

export function markedWorkText(students: Map<string, Remembered>): string {
  const lines = [...students.keys()].sort().map((name) => JSON.stringify(students.get(name)));
  return `{"version":1,"students":[\n${lines.join(',\n')}\n]}\n`;
}

/** About a mark by hand whose work or steps have changed. */
export interface HandQuestion {
  /** Its row in overrides.csv. */
  number: number;
  part: string;
  /** Follows the student's name and `'s`. */
  words: string;
}

export const wordsAbout = (label: string, { number, words }: HandQuestion): string =>
  `${OVERRIDES}, row ${number}: ${label}'s ${words} Delete the row, or change its mark or its comment to say that it stands.`;

export interface Reviewed {
  /** The rows that count in this run. */
  counted: ByHand;
  /** For the teacher. */
  questions: HandQuestion[];
  /** For the student. */
  notes: string[];
  remembered: Remembered;
}

const withPoints = (parts: Parts): string[] => Object.keys(parts).filter((id) => parts[id][0] > 0);
const pointsIn = (parts: Parts): string =>
  withPoints(parts)
    .sort()
    .map((id) => `${id} ${parts[id][0]}`)
    .join();

/** How the steps that a total was given for differ from today's. */
function otherSteps(givenFor: Parts, now: Parts): string | undefined {
  if (pointsIn(givenFor) === pointsIn(now)) return undefined;
  const ids = withPoints(givenFor);
  if (ids.toSorted().join() === withPoints(now).sort().join())
    return 'when the steps had other points';
  return `for ${ids.length > 6 ? `${ids.length} steps` : ids.join(' ')}, and this run grades other steps`;
}

/**
 * Sets one student's marks by hand against what they were given for. `graded` is this run's parts,
 * and `last` is what is remembered of the student. An empty digest in it is work that is not known.
 */
export function reviewByHand(given: ByHand, graded: Parts, last: Remembered): Reviewed {
  const remembered: Remembered = { name: last.name, graded, byHand: {} };
  const reviewed: Reviewed = { counted: new Map(), questions: [], notes: [], remembered };

  function review(part: string, override: Override, givenFor: Parts): void {
    const { mark, number } = override;
    const what = mark === undefined ? 'comment' : `mark of ${mark}`;
    const ask = (words: string): void =>
      void reviewed.questions.push({ number, part, words: `${what} for ${part} ${words}` });
    const steps = part === TOTAL && otherSteps(givenFor, graded);
    if (steps) return ask(`was given ${steps}. It was not used.`);
    reviewed.counted.set(part, override);
    const changed = Object.keys(givenFor).filter(
      (id) => graded[id] && givenFor[id][1] && givenFor[id][1] !== graded[id][1],
    );
    if (changed.length > 0) {
      const where = part === TOTAL ? ` (${changed.join(', ')})` : '';
      ask(`still counts, but the work has changed since it was marked${where}.`);
      reviewed.notes.push(
        `${part === TOTAL ? 'Your work' : part} has changed since it was marked by hand. What your instructor gave is for the earlier version.`,
      );
    } else if (part !== TOTAL && mark !== undefined && givenFor[part][0] !== graded[part][0]) {
      ask(
        `still counts, but was given out of ${givenFor[part][0]}, and is now out of ${graded[part][0]}.`,
      );
    }
  }

  for (const [part, override] of given) {
    const row = digestOf(JSON.stringify([override.mark, override.comment]));
    const known = last.byHand[part]?.row === row ? last.byHand[part].givenFor : undefined;
    const seen = Object.keys(last.graded).length > 0 ? last.graded : graded;
    const step = seen[part] ?? graded[part];
    const found = known ?? (part === TOTAL ? seen : step && { [part]: step });
    if (!found) continue;
    // Work that is not known is taken to be as it is now, so that its next change is seen.
    const givenFor = Object.fromEntries(
      Object.entries(found).map(([id, [points, work]]): [string, Parts[string]] => [
        id,
        [points, work || (graded[id]?.[1] ?? '')],
      ]),
    );
    remembered.byHand[part] = { row, givenFor };
    if (part === TOTAL || graded[part]) review(part, override, givenFor);
  }
  return reviewed;
}
