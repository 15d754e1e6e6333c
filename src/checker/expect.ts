// Vitest's `expect` and `vi`. Few step tests use them, and they are slow to load.
import * as matchers from '@vitest/expect';
import * as spy from '@vitest/spy';
import * as chai from 'chai';

chai.use(matchers.JestExtend);
chai.use(matchers.JestChaiExpect);
chai.use(matchers.JestAsymmetricMatchers);
chai.config.truncateThreshold = 200;

export const expect = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, matchers.ASYMMETRIC_MATCHERS_OBJECT) as object,
);

export const vi = { fn: spy.fn, spyOn: spy.spyOn };
