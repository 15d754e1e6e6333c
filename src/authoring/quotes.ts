import { regionsOf, withoutMarkers } from '../course/starter.ts';

/** Less than this, such as `return true;`, turns up anywhere by chance. */
const SHORTEST_QUOTE = 24;

/** Code with no comments, spacing or choice of quotes, so that a reformatted copy still matches. */
function squeeze(text: string): string {
  return text.replaceAll(/(^|\s)\/\/.*|\s/gm, '').replaceAll('"', "'");
}

/**
 * The pieces of a solution that give it away: any three lines running of what the student writes,
 * or all of a shorter region. Lone brackets are not counted as lines.
 */
export function telltales(solution: string): string[] {
  return regionsOf(solution).flatMap(({ start, end }) => {
    const code = withoutMarkers(solution.slice(start, end));
    const lines = code
      .split(/\n(?=.*\w)/)
      .map(squeeze)
      .filter(Boolean);
    const starts = lines.slice(0, Math.max(1, lines.length - 2));
    return starts
      .map((_, index) => lines.slice(index, index + 3).join(''))
      .filter((piece) => piece.length >= SHORTEST_QUOTE);
  });
}

export function quotesAny(text: string, pieces: string[]): boolean {
  const squeezed = squeeze(text);
  return pieces.some((piece) => squeezed.includes(piece));
}
