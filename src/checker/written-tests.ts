// Tests that a student wrote. They run in the sandbox, so they are handed the kit frozen, and
// stand-ins for Vitest, whose own objects would lead to other students' verdicts.
import { showValue } from '../base/show-value.ts';
import type { Step } from '../course/catalogue.ts';
import { TestFailure } from '../kit/failure.ts';
import { demand, FaultError } from '../rules/fault.ts';
import { spend } from '../rules/meter.ts';
import type { Host } from '../sandbox/run/host.ts';
import { loadExercise } from '../sandbox/run/load.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import type { Compiled } from '../sandbox/types.ts';
import { failureFrom, wellFormed } from './failures.ts';
import { assertionsOf, kitOf, type RunFile } from './vitest-core.ts';

export interface WrittenTest {
  name: string;
  body(this: void): void;
}

const MOST_TESTS = 200;

type Body = (...values: unknown[]) => unknown;
type Matchers = Record<string, Body> & { not: Matchers };

/** Vitest's `expect`, on copies of the values. Copied together, the same stay the same. */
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
      const matchers = (assertionsOf(runFile).expect as (it: unknown) => Matchers)(copies[0]);
      (isNot ? matchers.not : matchers)[name](...copies.slice(1));
    } catch (error) {
      if ((error as Error).name === 'AssertionError') throw new TestFailure(failureFrom(error));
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

/** Collects a file's tests while it loads. */
function collector(): { tests: WrittenTest[]; functions: object; close(): void } {
  const tests: WrittenTest[] = [];
  let groups: Body[][] | undefined = [[]];

  function demandTop(helper: string, body: unknown): Body[][] {
    demand(typeof body === 'function', helper, 'a function, such as () => { … }, last', body);
    if (groups) return groups;
    throw new Error(`${helper}() cannot be inside a test. Is a }); missing above it?`);
  }

  function test(name: unknown, body: Body): void {
    demand(typeof name === 'string', 'test', 'a name in quotes first', name);
    const outer = [...demandTop('test', body)];
    if (tests.length === MOST_TESTS) throw new Error(`A file holds at most ${MOST_TESTS} tests.`);
    tests.push({
      name: (name as string).slice(0, 200),
      body: () => [...outer.flat(), body].forEach((it) => it()),
    });
  }

  const each = (cases: unknown[]) => (name: string, body: Body) => {
    for (const entry of cases) {
      const values = Array.isArray(entry) ? (entry as unknown[]) : [entry];
      let at = 0;
      const filled = String(name).replaceAll(/%[sdifjo]|\$(\w+)/g, (_all, field?: string) => {
        const value = field ? (Reflect.get(Object(entry), field) as unknown) : values[at++];
        return typeof value === 'string' ? value : showValue(value);
      });
      test(filled, () => body(...values));
    }
  };

  function describe(_name: unknown, body: Body): void {
    const outer = demandTop('describe', body);
    outer.push([]);
    body();
    outer.pop();
  }

  Object.assign(test, { each, skip() {} });
  const beforeEach = (body: Body): void => void demandTop('beforeEach', body).at(-1)?.push(body);
  return {
    tests,
    functions: { test, it: test, describe, beforeEach },
    close: () => (groups = undefined),
  };
}

function kitFor({ track, flag }: Step, runFile: RunFile): object {
  lockRealm();
  if (!Object.isFrozen(TestFailure)) {
    // As for a `FaultError`, which a file can catch too.
    Object.setPrototypeOf(TestFailure, Error.prototype.constructor);
    harden(TestFailure);
  }
  const kit = runFile(kitOf(track.name));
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
export function loadWrittenTests(
  step: Step,
  compiled: Compiled,
  runFile: RunFile,
  host: Host,
): WrittenTest[] {
  const collected = collector();
  const vitest = { ...collected.functions, expect: expectOn(runFile) };
  const module = { ...kitFor(step, runFile), ...vitest };
  const homeOf = (name: string): string => (name in vitest ? 'vitest' : `#kit/${step.track.name}`);
  const loaded = withWellFormedFailure(() =>
    loadExercise(step, compiled, { ...host, testing: { module, homeOf, isResult } }),
  );
  collected.close();
  if (collected.tests.length === 0) {
    const message =
      "This file has no tests yet. One looks like this: test('its name', () => { … });";
    throw new FaultError({ kind: 'load', file: compiled.file, message });
  }
  return collected.tests.map(({ name, body }) => ({
    name,
    body: () => withWellFormedFailure(() => loaded.run(body, 'this test')),
  }));
}
