import type { Edit, Span } from '../types.ts';

/** A syntax error by name. It has no `edits` where only the student can know what to write. */
export interface Said extends Span {
  message: string;
  edits?: Edit[];
}

/** One row of the tables of syntax errors. */
export interface Repair {
  /** What the line must match, up to where `find` is found. Safari 16 has no lookbehind to say it with. */
  after?: RegExp;
  /** Looked for in a line whose comments and text are blanked, near where the parser stopped. */
  find: RegExp;
  /** The advice is given only if this replacement helps the parser. Without one, it is always given. */
  write?: string | ((found: string) => string);
  /** `write` only stands in for what the student must choose, so it is tried but never offered. */
  isStandIn?: boolean;
  /** As in `write`, $& is what was found, and $1 its first group. $= is the replacement. */
  says: string;
  /** Looks at the line as it was typed. */
  isRaw?: boolean;
  /** Applies only if the parser stopped at this word. */
  stopsAt?: string;
}

/** Puts two slashes in place of whatever signs a line of words began with. */
export const asComment = (found: string): string => found.replace(/^(\s*)[/\\<!#-]* */, '$1// ');

/** Each place in a line where a repair might be made. */
export function* placesFor({ after, find }: Repair, line: string): Generator<RegExpExecArray> {
  const pattern = new RegExp(find, `dg${find.flags}`);
  for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
    const isInPlace = after?.test(line.slice(0, found.index)) ?? true;
    if (isInPlace) yield found;
    if (!isInPlace || found[0] === '') pattern.lastIndex = found.index + 1;
  }
}
