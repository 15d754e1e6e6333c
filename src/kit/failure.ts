import { describeFault, type Fault } from '../rules/fault.ts';

/** One of the drawings that a failure sets side by side. */
export interface Picture {
  title: string;
  /** For the terminal. */
  text: string;
  /** The same as game state, for the page to draw properly. */
  state?: unknown;
}

export interface Failure {
  /** One plain sentence. */
  message: string;
  pictures?: Picture[];
  /** Set when the student's file threw, broke a hook's contract, or ran too long. */
  fault?: Fault;
  /** The game that the test played, for the page to play back. */
  scenario?: { features?: string[]; mine?: string[] };
}

export function failureOf(fault: Fault): Failure {
  return { message: describeFault(fault), fault };
}

/** What the test kit throws. */
export class TestFailure extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    const drawing = failure.pictures ? `\n\n${sideBySide(failure.pictures)}\n` : '';
    super(`${failure.message}${drawing}`);
    this.failure = failure;
    Object.defineProperty(this, 'failure', { enumerable: false });
  }
}

const GAP = 4;

/** Sets pictures next to each other, starting a new row when they would pass `width`. */
export function sideBySide(pictures: Picture[], width = 100): string {
  const rows: string[][] = [];
  let used = Infinity;
  for (const { title, text } of pictures) {
    const lines = [title, ...text.split('\n')];
    const size = Math.max(...lines.map((line) => line.length));
    if (used + size > width) {
      rows.push([]);
      used = 0;
    }
    const row = rows[rows.length - 1];
    for (const [index, line] of lines.entries())
      row[index] = (row[index] ?? '').padEnd(used) + line;
    used += size + GAP;
  }
  return rows.map((row) => row.join('\n')).join('\n\n');
}
