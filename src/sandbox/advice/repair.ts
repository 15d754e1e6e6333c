export interface Repair {
  /** What the line must match, up to where `find` is found. Safari 16 has no lookbehind to say it with. */
  after?: RegExp;
  /** Looked for in a line whose comments and text are blanked, near where the parser stopped. */
  find: RegExp;
  /** The advice is given only if this replacement helps the parser. Without one, it is always given. */
  write?: string | ((found: string) => string);
  /** As in `write`, $& is what was found, and $1 its first group. $= is the replacement. */
  says: string;
  /** Looks at the line as it was typed. */
  isRaw?: boolean;
  /** Applies only if the parser stopped at this word. */
  stopsAt?: string;
}

/** Each place in a line where a repair might be made. */
export function* placesFor({ after, find }: Repair, line: string): Generator<RegExpExecArray> {
  const pattern = new RegExp(find, `dg${find.flags}`);
  for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
    const isInPlace = after?.test(line.slice(0, found.index)) ?? true;
    if (isInPlace) yield found;
    if (!isInPlace || found[0] === '') pattern.lastIndex = found.index + 1;
  }
}
