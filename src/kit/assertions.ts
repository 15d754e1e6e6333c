import { showValue } from '../base/show-value.ts';
import { demand } from '../rules/fault.ts';
import { TestFailure, type Failure } from './failure.ts';

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** "The score should be 3. Yours is 1.", or `undefined` when the two are equal. */
export function mismatch(what: string, actual: unknown, expected: unknown): string | undefined {
  demand(
    typeof what === 'string',
    'expectValue',
    "three values, the first a name such as 'The score'",
    what,
  );
  if (isEqual(actual, expected)) return undefined;
  return `${what} should be ${showValue(expected)}. Yours is ${showValue(actual)}.`;
}

export function fail(failure: Failure): never {
  throw new TestFailure(failure);
}

/** Fails the test with this sentence unless the condition holds. */
export function expectThat(condition: unknown, otherwise: string): void {
  if (!condition) fail({ message: otherwise });
}

/** Fails the test unless the values are equal. `tip` is added to the sentence. */
export function expectValue(what: string, actual: unknown, expected: unknown, tip = ''): void {
  const message = mismatch(what, actual, expected);
  if (message) fail({ message: `${message} ${tip}`.trim() });
}
