import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { fields, listOf, parseJson, version, wholeNumber } from '../../base/json.ts';
import { decodeText } from '../../base/text.ts';
import type { Score } from '../page-hooks.ts';

const FORMAT = 'snake-workshop-high-scores';
const LATEST_DATE = 8.64e15;
export const SCORE_LIMITS = { bytes: 1024 * 1024, scores: 2000, name: 20 };

/** A score, with the flags that it was played under, in alphabetical order. */
export interface Entry extends Score {
  flags: string[];
}

/** One line, composed the same way on every system, and cut to length between characters. */
export function tidyName(name: string): string {
  const line = name.normalize().replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
  return Array.from(line.trim()).slice(0, SCORE_LIMITS.name).join('').trim() || 'Player';
}

export function tidyFlags(flags: string[]): string[] {
  return [...new Set(flags)].sort();
}

const A_FLAG = "a flag's name, such as 'wraparound'";
const POINTS = 'a number, 0 or more';

const entry = fields({
  name: v.pipe(v.string('text, in quotes'), v.transform(tidyName)),
  points: v.pipe(v.number(POINTS), v.finite(POINTS), v.minValue(0, POINTS)),
  when: wholeNumber(0, LATEST_DATE),
  // Flags that this copy lacks are kept: they may be steps that another workshop has added.
  flags: v.pipe(
    listOf(v.pipe(v.string(A_FLAG), v.regex(/^[\w-]{1,60}$/, A_FLAG))),
    v.transform(tidyFlags),
  ),
});

const file = fields({ format: v.literal(FORMAT), version: version(1), scores: listOf(entry) });

export function checkScoreFileSize(bytes: number): void {
  if (bytes > SCORE_LIMITS.bytes) throw new InputError('The file is over the limit of 1 MB.');
}

export function isScoreFile(text: string): boolean {
  return parseJson(v.object({ format: v.optional(v.unknown()) }), text).format === FORMAT;
}

export function parseScores(text: string): Entry[] {
  if (!isScoreFile(text)) throw new InputError('It is not a Snake Workshop high-score file.');
  const { scores } = parseJson(file, text);
  if (scores.length <= SCORE_LIMITS.scores) return scores;
  throw new InputError(`It holds ${scores.length} scores. The limit is ${SCORE_LIMITS.scores}.`);
}

export function readScoreFile(bytes: Uint8Array): Entry[] {
  checkScoreFileSize(bytes.length);
  return parseScores(decodeText(bytes));
}

/** The text of a score file, with one score on each line. */
export function writeScores(entries: Entry[]): string {
  const lines = entries.map(({ name, points, when, flags }) =>
    JSON.stringify({ name, points, when, flags }),
  );
  return `{"format":"${FORMAT}","version":1,"scores":[\n${lines.join(',\n')}\n]}\n`;
}
