// Generated cases. A case is the list of numbers that a rule drew, so to shrink it is to lower them.
import { randomInt, seedRandom } from '../rules/random.ts';
import { TestFailure } from './failure.ts';

/** What a rule draws its case from. Shrinking leads to `min`, and to the first of a list. */
export interface Any {
  number(this: void, min: number, max: number): number;
  oneOf<T>(this: void, list: readonly T[]): T;
}

/** How whoever runs the tests wants the cases treated. */
export interface CaseWatcher {
  /** Called before each case. False leaves it out. */
  onCase(): boolean;
  isWorthShrinking(): boolean;
}

let watcher: CaseWatcher = { onCase: () => true, isWorthShrinking: () => true };

export function setCaseWatcher(given: CaseWatcher): void {
  watcher = given;
}

const SEED = seedRandom(1);
const MOST_SHRINKS = 300;
/** Mistakes gather at the two ends of a range, and real play among its small numbers. */
const KINDS_OF_NUMBER = ['least', 'most', 'small', 'small', 'even', 'even', 'even'] as const;

/** Given a draw's place in the case, gives a number from 0 to `most`. */
type Draw = (place: number, most: number, isList: boolean) => number;

interface Failed {
  drawn: number[];
  error: unknown;
}

function tryCase(rule: (any: Any) => void, draw: Draw): Failed | undefined {
  const drawn: number[] = [];
  const next = (most: number, isList: boolean): number => {
    if (!(Number.isInteger(most) && most >= 0))
      throw new Error('A case was drawn from an empty range.');
    drawn.push(Math.min(most, draw(drawn.length, most, isList)));
    return drawn[drawn.length - 1];
  };
  try {
    if (watcher.onCase())
      rule({
        number: (min, max) => min + next(max - min, false),
        oneOf: (list) => list[next(list.length - 1, true)],
      });
    return undefined;
  } catch (error) {
    return { drawn, error };
  }
}

/**
 * Draws as if dealing cards: the first draw of every case comes from one shuffled pack, the second from
 * another, and so on. So even a few cases meet every entry of a list, and every kind of number.
 */
function dealer(): Draw {
  const source = { random: SEED };
  const packs = new Map<string, number[]>();
  function deal(place: number, size: number): number {
    const name = `${place} ${size}`;
    if (!packs.get(name)?.length) packs.set(name, [...Array(size).keys()]);
    const pack = packs.get(name) as number[];
    return pack.splice(randomInt(source, 0, pack.length - 1), 1)[0];
  }
  return (place, most, isList) => {
    if (isList) return deal(place, most + 1);
    const kind = KINDS_OF_NUMBER[deal(place, KINDS_OF_NUMBER.length)];
    if (kind === 'least' || kind === 'most') return kind === 'most' ? most : 0;
    return randomInt(
      source,
      0,
      kind === 'even' ? most : Math.min(most, 2 ** randomInt(source, 1, 4)),
    );
  };
}

const faultIn = ({ error }: Failed): string | undefined =>
  error instanceof TestFailure ? error.failure.fault?.kind : undefined;

function shrink(rule: (any: Any) => void, first: Failed): Failed {
  let smallest = first;
  let tries = 0;
  function failsWith(place: number, value: number): boolean {
    if (++tries > MOST_SHRINKS) return false;
    const drawn = smallest.drawn.with(place, value);
    const failed = tryCase(rule, (at) => drawn[at] ?? 0);
    if (!failed || faultIn(failed) === 'runaway') return false;
    smallest = failed;
    return true;
  }
  for (let before: Failed | undefined; before !== smallest;) {
    before = smallest;
    for (let place = 0; place < smallest.drawn.length; place++) {
      // Not every smaller number fails, so the first few are each tried, and then the range is halved.
      for (let low = 0; low < smallest.drawn[place];) {
        const value = low < 3 ? low : Math.floor((low + smallest.drawn[place]) / 2);
        if (!failsWith(place, value)) low = value + 1;
      }
    }
  }
  // Once more, so that what the code logged is of this case.
  return tryCase(rule, (at) => smallest.drawn[at] ?? 0) ?? smallest;
}

/**
 * Checks a rule on `count` generated cases, the same ones every time. The last two have the largest
 * of every number, with the first and then the last of every list. A failure is shrunk to a small
 * case, and then thrown as any other is.
 */
export function forMany(rule: (any: Any) => void, count = 20): void {
  const largest: Draw[] = [(_, most, isList) => (isList ? 0 : most), (_, most) => most];
  const draws = [...Array<Draw>(Math.max(0, count - 2)).fill(dealer()), ...largest];
  for (const draw of draws) {
    const failed = tryCase(rule, draw);
    if (!failed) continue;
    const isCheap = faultIn(failed) !== 'runaway' && faultIn(failed) !== 'todo';
    throw (isCheap && watcher.isWorthShrinking() ? shrink(rule, failed) : failed).error;
  }
}
