// A file that does not parse, on which a guess can be tried.
import type { ParseError } from '@babel/parser';
import { parseFile } from '../compile/parse.ts';
import type { Edit, Span } from '../types.ts';
import { withEdits } from './fixes.ts';

/** Comments, and text in quotes. */
export const WORDS = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(['"])(?:\\.|(?!\1).)*\1|`(?:\\[^]|[^`\\])*`/g;
/** These bound the work on a file that is not really code. */
const [MOST_TRIES, LONGEST_LINE] = [60, 200];

/** The file with spaces for what is inside its comments and quotes. */
export function blanked(source: string): string {
  return source.replaceAll(WORDS, (words) => {
    const spaces = words.replaceAll(/[^\n]/g, ' ');
    return words[0] === '/' ? spaces : `${words[0]}${spaces.slice(2)}${words[0]}`;
  });
}

/** Where the parser stops in a text, which is never if the text parses. */
export function stopOf(source: string): number {
  try {
    parseFile(source);
    return Infinity;
  } catch (error) {
    return (error as ParseError).loc?.index ?? 0;
  }
}

export class Broken {
  readonly code: string;
  /** Where the parser stopped, then the line of code above that. */
  readonly lines: Span[];
  private tries = 0;

  constructor(
    readonly source: string,
    readonly at: number,
  ) {
    this.code = blanked(source);
    const here = this.lineAt(at);
    const above = this.code.slice(0, here.from).trimEnd().length;
    this.lines = [here, this.lineAt(Math.max(0, above - 1))].filter(
      (it) => it.to - it.from < LONGEST_LINE,
    );
  }

  lineAt(at: number): Span {
    const from = this.source.slice(0, at).lastIndexOf('\n') + 1;
    return { from, to: `${this.source}\n`.indexOf('\n', from) };
  }

  /** How much further the parser gets with these parts replaced. */
  gain(edits: Edit[]): number {
    if (++this.tries > MOST_TRIES) return 0;
    const repaired = withEdits(this.source, edits);
    const stop = stopOf(repaired) - (repaired.length - this.source.length);
    return stop > Math.max(this.at, ...edits.map(({ to }) => to)) + 2 ? stop - this.at : 0;
  }
}
