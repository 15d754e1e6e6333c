// A thread runs the same tests on one file after another. What the tests work out without the file,
// such as a drawing's cells, is the same each time.
import { swapMeter } from '../rules/meter.ts';

/** True inside a student's own code, where work is counted. */
export function isMetered(): boolean {
  const meter = swapMeter(undefined);
  swapMeter(meter);
  return meter !== undefined;
}

/** A student's own tests may ask for any number of things. */
const MOST_CHARACTERS = 4_000_000;

/** Keeps results by an owner and a text. Later files see each result, so none may be changeable. */
export class Memo<Result> {
  private known = new WeakMap<object, Map<string, Result>>();
  private characters = 0;

  get(owner: object, text: string, make: () => Result): Result {
    const kept = this.known.get(owner)?.get(text);
    if (kept !== undefined) return kept;
    const result = make();
    this.characters += text.length + 100;
    if (this.characters > MOST_CHARACTERS) [this.known, this.characters] = [new WeakMap(), 0];
    this.known.set(owner, (this.known.get(owner) ?? new Map<string, Result>()).set(text, result));
    return result;
  }
}
