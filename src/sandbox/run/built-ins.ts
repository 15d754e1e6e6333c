// Engines differ in their newest functions, their sorting and their language. A file's verdict must not.
import { sorting } from './sort.ts';
import { iteratorHelpers, newerFunctions } from './stand-ins.ts';

export const LOCALE = 'en-US';

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object;

/** What SES would let through on a newer engine, and has no stand-in for an older one. */
const TOO_NEW: [object, string[]][] = [
  [Array, ['fromAsync']],
  [Date.prototype, ['toTemporalInstant']],
  [Error, ['isError']],
  [JSON, ['rawJSON', 'isRawJSON']],
  [Map.prototype, ['getOrInsert', 'getOrInsertComputed']],
  [WeakMap.prototype, ['getOrInsert', 'getOrInsertComputed']],
  [Math, ['f16round', 'sumPrecise']],
  [RegExp, ['escape']],
];

/** Each with the place of the locale among its arguments. */
const LOCALISED: [object, string, number][] = [
  [Number.prototype, 'toLocaleString', 0],
  [BigInt.prototype, 'toLocaleString', 0],
  [Date.prototype, 'toLocaleString', 0],
  [Date.prototype, 'toLocaleDateString', 0],
  [Date.prototype, 'toLocaleTimeString', 0],
  [String.prototype, 'toLocaleLowerCase', 0],
  [String.prototype, 'toLocaleUpperCase', 0],
  [String.prototype, 'localeCompare', 1],
];

function define(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

export function levelBuiltIns(): void {
  for (const [owner, functions] of [[iteratorPrototype, iteratorHelpers], ...newerFunctions]) {
    for (const [name, value] of Object.entries(functions)) {
      if (!(name in owner)) define(owner, name, value);
    }
  }
  for (const [name, value] of Object.entries(sorting)) define(Array.prototype, name, value);
  for (const [owner, names] of TOO_NEW) {
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
  for (const [owner, name, place] of LOCALISED) {
    const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
    const pinned = {
      call(this: unknown, ...args: unknown[]): unknown {
        args[place] ??= LOCALE;
        return original.apply(this, args);
      },
    };
    define(owner, name, Reflect.get(pinned, 'call'));
  }
}
