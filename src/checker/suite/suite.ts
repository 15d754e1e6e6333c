// Collects the tests of one file, and runs each between its hooks, in Vitest's order.
// Authors' tests may be async, and students' may not: they run inside one guarded call. So the work
// is written as generators, which yield whatever may need waiting for, and the caller chooses.
import { checkTimeout, demandBody, registrar, type Body } from './register.ts';
import { refusing } from './unavailable.ts';

/** Yields what each hook or test returns, and is sent back the value that it settles to. */
export type Task<Result = void> = Generator<unknown, Result, unknown>;

export function finishNow<Result>(task: Task<Result>): Result {
  let next = task.next();
  while (!next.done) next = task.next(next.value);
  return next.value;
}

export async function finishInTime<Result>(task: Task<Result>): Promise<Result> {
  let next = task.next();
  while (!next.done) {
    const isPending = typeof (next.value as PromiseLike<unknown> | undefined)?.then === 'function';
    next = isPending
      ? await Promise.resolve(next.value).then(
          (value) => task.next(value),
          (error: unknown) => task.throw(error),
        )
      : task.next(next.value);
  }
  return next.value;
}

export interface Test {
  name: string;
  /** Throws if the test or one of its hooks fails. It can be run again. */
  run(this: void): Task;
}

const HOOKS = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'] as const;
const CONTEXT_REFUSED = ['skip', 'task', 'signal', 'annotate', 'onTestFailed', 'onTestFinished'];

/** The file itself, or one `describe` in it. */
interface Group extends Record<(typeof HOOKS)[number], Body[]> {
  entries: { name: string; body: Body; isGroup: boolean }[];
  lastTest?: Test;
  /** How its `beforeAll` hooks went. Absent before they run, and again after `afterAll`. */
  setUp?: { cleanUps: Body[]; errors: unknown[] };
}

function newGroup(): Group {
  return { entries: [], beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] };
}

/** Calls each in turn until one throws, and adds that error to `errors`. Gives what they returned. */
function* callEach(bodies: Body[], errors: unknown[], context?: object): Task<unknown[]> {
  const results: unknown[] = [];
  try {
    for (const body of bodies) results.push(yield body(context));
    return results;
  } catch (error) {
    errors.push(error);
    return [];
  }
}

const hooksOf = (groups: Group[], hook: 'beforeEach' | 'afterEach'): Body[] =>
  groups.reduce<Body[]>((all, group) => all.concat(group[hook]), []);

/** A `before` hook may return a function that undoes its work. The last is called first. */
const cleanUpsIn = (results: unknown[]): Body[] =>
  results.filter((it): it is Body => typeof it === 'function').reverse();

/**
 * A mark is made of tests alone, so a group's hooks are part of its tests: a `beforeAll` that fails
 * is a failure of each, and an `afterAll` that fails is a failure of the last.
 */
function* runTest(test: Test, bodies: Body[], groups: Group[], context: object): Task {
  const errors: unknown[] = [];
  for (const group of groups) {
    if (errors.length > 0) break;
    if (!group.setUp) {
      const failed: unknown[] = [];
      const cleanUps = cleanUpsIn(yield* callEach(group.beforeAll, failed));
      group.setUp = { cleanUps, errors: failed };
    }
    errors.push(...group.setUp.errors);
  }
  if (errors.length === 0) {
    const [before, after] = [hooksOf(groups, 'beforeEach'), hooksOf(groups, 'afterEach')];
    const cleanUps = cleanUpsIn(yield* callEach(before, errors, context));
    if (errors.length === 0) for (const body of bodies) yield* callEach([body], errors, context);
    yield* callEach(after.reverse().concat(cleanUps), errors, context);
  }
  for (const group of groups.toReversed()) {
    if (group.lastTest !== test || !group.setUp) continue;
    const { cleanUps } = group.setUp;
    group.setUp = undefined;
    yield* callEach([...group.afterAll.toReversed(), ...cleanUps], errors);
  }
  if (errors.length > 0) throw errors[0];
}

export interface SuiteOptions {
  /** Gives the `expect` in a test's context. */
  expectOf(this: void): unknown;
  /** Runs straight after each test's own body, however that ended, and can fail the test. */
  afterBody?: Body;
  mostTests?: number;
}

export class Suite {
  /** What the file imports from `vitest` to declare its tests. */
  readonly functions: Record<string, Body>;
  private readonly file = newGroup();
  /** The group that is being declared. Absent once the tests are collected. */
  private open: Group | undefined = this.file;
  private testCount = 0;
  private readonly options: SuiteOptions;
  /** Each test and its hooks are handed an object that inherits from this, and may store fields in it. */
  private readonly context = refusing({}, 'context', CONTEXT_REFUSED);

  constructor(options: SuiteOptions) {
    this.options = options;
    const { mostTests = Infinity, expectOf } = options;
    Object.defineProperty(this.context, 'expect', { get: () => expectOf() });
    const test = registrar('test', (name, body) => {
      const { entries } = this.openFor('test');
      if (++this.testCount > mostTests) throw new Error(`A file holds at most ${mostTests} tests.`);
      entries.push({ name, body, isGroup: false });
    });
    const describe = registrar('describe', (name, body) => {
      this.openFor('describe').entries.push({ name, body, isGroup: true });
    });
    this.functions = { test, it: test, describe, suite: describe };
    for (const hook of HOOKS) {
      this.functions[hook] = (body, timeout) => {
        checkTimeout(timeout);
        this.openFor(hook)[hook].push(demandBody(hook, body));
      };
    }
  }

  /** Call this once the file has run. As in Vitest, the body of a `describe` runs only now. */
  *collect(): Task<Test[]> {
    const tests = yield* this.testsIn([this.file]);
    this.open = undefined;
    return tests;
  }

  /** The tests of the last of `groups`, each of which lies inside the one before. */
  private *testsIn(groups: Group[]): Task<Test[]> {
    const group = groups[groups.length - 1];
    const { afterBody } = this.options;
    const tests: Test[] = [];
    for (const { name, body, isGroup } of group.entries) {
      if (isGroup) {
        const inner = (this.open = newGroup());
        yield body(this.functions.test);
        tests.push(...(yield* this.testsIn([...groups, inner])));
      } else {
        const bodies = afterBody ? [body, afterBody] : [body];
        const test: Test = {
          name,
          run: () => runTest(test, bodies, groups, Object.create(this.context) as object),
        };
        tests.push(test);
      }
    }
    group.lastTest = tests.at(-1);
    return tests;
  }

  private openFor(helper: string): Group {
    if (this.open) return this.open;
    throw new Error(`${helper}() cannot be inside a test. Is a }); missing above it?`);
  }
}
