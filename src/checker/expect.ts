// Vitest's `expect` and `vi`. Few step tests use them, and they are slow to load.
import * as matchers from '@vitest/expect';
import * as spy from '@vitest/spy';
import * as chai from 'chai';
import { refusing, refusingOthers } from './suite/unavailable.ts';

chai.use(matchers.JestExtend);
chai.use(matchers.JestChaiExpect);
chai.use(matchers.JestAsymmetricMatchers);
chai.config.truncateThreshold = 200;

/** `resolves` and `rejects` list their promises here until they settle, as on one of Vitest's tests. */
let running: { promises?: Promise<unknown>[] } = {};

function expectValue(value: unknown, message?: string): Chai.Assertion {
  const assertion = chai.expect(value, message);
  chai.util.flag(assertion, 'vitest-test', running);
  return assertion;
}

const { extend, ...statics } = chai.expect as unknown as {
  extend: (expect: unknown, more: object) => void;
};
Object.assign(expectValue, statics, Reflect.get(globalThis, matchers.ASYMMETRIC_MATCHERS_OBJECT));
extend.call(chai.expect, expectValue, matchers.customMatchers);

refusing(chai.Assertion.prototype, 'expect(…)', [
  'toMatchSnapshot',
  'toMatchFileSnapshot',
  'toMatchInlineSnapshot',
  'toThrowErrorMatchingSnapshot',
  'toThrowErrorMatchingInlineSnapshot',
]);

const NOT_OFFERED =
  'soft poll assertions hasAssertions unreachable assert extend addEqualityTesters addSnapshotSerializer getState setState';
const { fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks } = spy;

export const assertions = {
  expect: refusing(expectValue, 'expect', NOT_OFFERED.split(' ')),
  vi: refusingOthers(
    { fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks },
    'vi.',
  ),
  /** Waits for the assertions that a test forgot to await, and rejects if one of them fails. */
  settle(this: void): Promise<unknown> {
    const { promises = [] } = running;
    running = {};
    return Promise.all(promises);
  },
};
