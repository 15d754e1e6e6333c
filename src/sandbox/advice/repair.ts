export interface Repair {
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
