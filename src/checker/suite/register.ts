// `test` and `describe`, in all the forms that Vitest has for calling them, such as
// `test.skip.each(rows)(name, options, body)`.
import { demand } from '../../rules/fault.ts';
import { spend } from '../../rules/meter.ts';
import { nameOfRow, rowsOf } from './table.ts';
import { refuse, refusing } from './unavailable.ts';

export type Body = (...values: unknown[]) => unknown;

/** Vitest's own default. A shorter timeout is a test of speed. */
const USUAL_TIMEOUT_MS = 5000;

const IN_ORDER = 'Delete it: tests run one at a time, in order.';
const ONCE = 'Delete it: a test gives the same result every time.';

/** Each can follow a dot, as in `test.only`, or be an option, as in `{ only: true }`. */
const REFUSED: Record<string, string> = {
  only: 'Delete it, or the other tests would not count.',
  fails: 'Code that is not even written would pass. Check what should happen instead.',
  concurrent: IN_ORDER,
  shuffle: IN_ORDER,
  retry: ONCE,
  repeats: ONCE,
};
const FIXTURES_AND_ALIASES =
  'extend override scoped describe suite beforeAll beforeEach afterAll afterEach aroundAll aroundEach';

export function demandBody(helper: string, body: unknown): Body {
  demand(typeof body === 'function', helper, 'a function, such as () => { … }, last', body);
  return body as Body;
}

/** The checker counts work and reads no clock, so it can only ignore a timeout. */
export function checkTimeout(ms: unknown): void {
  if (typeof ms === 'number' && ms > 0 && ms < USUAL_TIMEOUT_MS)
    refuse(`A timeout of ${ms} ms`, 'Delete it: a slow computer must change no mark.');
}

/** Whether the options skip the test. */
function isSkippedBy(helper: string, options: object): boolean {
  const {
    skip,
    todo,
    timeout,
    sequential,
    meta: _,
    ...others
  } = options as Record<string, unknown>;
  checkTimeout(timeout);
  if (sequential === false) others.concurrent = true;
  for (const [name, value] of Object.entries(others))
    if (value) refuse(`${helper}'s option ${name}`, REFUSED[name]);
  return Boolean(skip || todo);
}

/** Makes `test` or `describe`. `add` is given each one that is not skipped. */
export function registrar(
  helper: 'test' | 'describe',
  add: (name: string, body: Body) => void,
  isSkipped = false,
): Body {
  /** After the name come a body and a timeout, or options and a body. */
  function bodyIn([second, third]: unknown[]): Body | undefined {
    const hasOptions = typeof second === 'object' && second !== null;
    const options = hasOptions ? second : { timeout: third };
    if (!hasOptions && typeof third === 'object') refuse(`${helper}() with its options last`);
    if (isSkipped || isSkippedBy(helper, options)) return undefined;
    return demandBody(helper, hasOptions ? third : second);
  }

  function register(name: unknown, ...rest: unknown[]): void {
    const body = bodyIn(rest);
    if (!body) return;
    demand(typeof name === 'string' || helper !== 'test', helper, 'a name in quotes first', name);
    add(String(name), body);
  }

  /** `each` spreads a row over the body's parameters. `for` gives it whole, and then the context. */
  const overTable =
    (form: 'each' | 'for') =>
    (table: unknown, ...cells: unknown[]) =>
    (name: unknown, ...rest: unknown[]): void => {
      const rows = rowsOf(`${helper}.${form}`, table, cells);
      const body = bodyIn(rest);
      if (!body) return;
      spend(rows.length * 64);
      const isSpread = rows.every((row) => Array.isArray(row));
      rows.forEach((row, index) =>
        add(nameOfRow(String(name), row, index), (context) => {
          if (form === 'for') return body(row, context);
          return isSpread ? body(...(row as unknown[])) : body(row);
        }),
      );
    };

  const skipIf = (condition: unknown): Body =>
    registrar(helper, add, isSkipped || Boolean(condition));
  Object.assign(register, {
    each: overTable('each'),
    for: overTable('for'),
    skipIf,
    runIf: (condition: unknown) => skipIf(!condition),
  });
  Object.defineProperties(register, {
    skip: { get: () => skipIf(true) },
    todo: { get: () => skipIf(true) },
    sequential: { get: () => register },
  });
  for (const [name, advice] of Object.entries(REFUSED)) {
    const get = (): Body => (isSkipped ? register : refuse(`${helper}.${name}`, advice));
    Object.defineProperty(register, name, { get });
  }
  return refusing(register, helper, FIXTURES_AND_ALIASES.split(' '));
}
