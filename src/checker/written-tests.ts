// Tests that a student wrote. They run in the sandbox, so they are handed the kit frozen, and
// stand-ins for Vitest, whose own objects would lead to other students' verdicts.
import { TestFailure } from '../kit/failure.ts';
import { demand, FaultError } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';
import type { Host } from '../sandbox/run/host.ts';
import { loadExercise } from '../sandbox/run/load.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import type { Compiled } from '../sandbox/types.ts';
import { failureFrom, isFailedAssertion, wellFormed } from './failures.ts';
import type { Body } from './suite/register.ts';
import { finishNow, Suite } from './suite/suite.ts';
import { assertionsOf, kitOf, type RunFile } from './step-tests.ts';

export interface WrittenTest {
  name: string;
  body(this: void): void;
}

const MOST_TESTS = 200;
const LONGEST_NAME = 200;

type Matchers = Record<string, Body> & { not: Matchers };

/** Vitest's `expect`, on copies of the values. They are copied in one go, so that `toBe` still works. */
function expectOn(runFile: RunFile): (actual: unknown) => object {
  function match(name: string, isNot: boolean, values: unknown[]): void {
    spend(5000);
    let copies: unknown[];
    try {
      copies = structuredClone(values);
    } catch {
      throw new Error('expect() can compare only data, and this holds a function.');
    }
    try {
      const matchers = assertionsOf(runFile).expect(copies[0]) as unknown as Matchers;
      (isNot ? matchers.not : matchers)[name](...copies.slice(1));
    } catch (error) {
      if (isFailedAssertion(error)) throw new TestFailure(failureFrom(error));
      throw new Error(`expect(…).${name}(…) cannot be used like this.`);
    }
  }
  const matchersOf = (actual: unknown, isNot: boolean): object =>
    new Proxy(harden({}), {
      get(_, name) {
        if (name === 'not') return matchersOf(actual, !isNot);
        const isMatcher = typeof name === 'string' && /^to(?!String|Locale)[A-Z]/.test(name);
        return isMatcher
          ? (...args: unknown[]) => match(name, isNot, [actual, ...args])
          : undefined;
      },
    });
  return (actual) => matchersOf(actual, false);
}

function kitFor({ track, flag }: Compiled, runFile: RunFile): object {
  lockRealm();
  if (!Object.isFrozen(TestFailure)) {
    // As for a `FaultError`, which a file can catch too.
    Object.setPrototypeOf(TestFailure, Error.prototype.constructor);
    harden(TestFailure);
  }
  const kit = runFile(kitOf(track));
  function gamesWith(asked: unknown): unknown {
    demand(asked === flag, 'gamesWith', `this file's flag, '${flag}'`, asked);
    return (kit.gamesWith as Body)(flag);
  }
  return { ...kit, gamesWith };
}

const isResult = (error: unknown): boolean => error instanceof TestFailure;

function withWellFormedFailure<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof TestFailure ? new TestFailure(wellFormed(error.failure)) : error;
  }
}

/** Runs a file of tests afresh, and gives those that it holds. Throws if it has none. */
export function loadWrittenTests(compiled: Compiled, runFile: RunFile, host: Host): WrittenTest[] {
  const expect = expectOn(runFile);
  const suite = new Suite({ expectOf: () => expect, mostTests: MOST_TESTS });
  const vitest = { ...suite.functions, expect };
  const module = { ...kitFor(compiled, runFile), ...vitest };
  const homeOf = (name: string): string => (name in vitest ? 'vitest' : `#kit/${compiled.track}`);
  const loaded = withWellFormedFailure(() =>
    loadExercise(compiled, { ...host, testing: { module, homeOf, isResult } }),
  );
  const tests = withWellFormedFailure(() => loaded.run(() => finishNow(suite.collect())));
  if (tests.length === 0) {
    const message =
      "This file has no tests yet. One looks like this: test('its name', () => { … });";
    throw new FaultError({ kind: 'load', file: compiled.file, message });
  }
  return tests.map(({ name, run }) => ({
    name: name.slice(0, LONGEST_NAME),
    body: () => withWellFormedFailure(() => loaded.run(() => finishNow(run()), 'this test')),
  }));
}
