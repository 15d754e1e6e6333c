// A fix is what advice would ask a student to change. `checker/try-fixes.ts` tries it before it is said.
import type { Edit, Fix, Span } from '../types.ts';

/** A parsed part of a file, or any other stretch of its text. */
type Part = Span | { start?: number | null; end?: number | null };

export function put(part: Part, text: string): Edit {
  return 'from' in part
    ? { from: part.from, to: part.to, text }
    : { from: part.start ?? 0, to: part.end ?? 0, text };
}

export const insertion = (at: number, text: string): Edit => ({ from: at, to: at, text });
export const before = (part: Part, text: string): Edit => insertion(put(part, '').from, text);
export const after = (part: Part, text: string): Edit => insertion(put(part, '').to, text);

const inOrder = (edits: Edit[]): Edit[] => [...edits].sort((a, b) => a.from - b.from);

/** A change that the student must make and understand. Its edits may be a stand-in for theirs. */
export const change = (message: string, ...edits: Edit[]): Fix => ({
  message,
  edits: inOrder(edits),
});

/** A change of spelling or punctuation only, which one click may make. */
export const spelling = (message: string, ...edits: Edit[]): Fix => ({
  ...change(message, ...edits),
  isSpelling: true,
});

export const guess = (fix: Fix): Fix => ({ ...fix, isGuess: true });

/** Begins each fix's message with what was seen, so that the message can be read alone. */
export function following(seen: string, fixes: (Fix | false | undefined | null | '')[]): Fix[] {
  return fixes.flatMap((fix) => (fix ? { ...fix, message: `${seen} ${fix.message}`.trim() } : []));
}

/** `edits` are in the file's order, and do not overlap. */
export function withEdits(source: string, edits: Edit[]): string {
  return edits.reduceRight(
    (rest, { from, to, text }) => rest.slice(0, from) + text + rest.slice(to),
    source,
  );
}
