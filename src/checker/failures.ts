// Whatever a test throws becomes a failure that is plain data.
import { showValue } from '../base/show-value.ts';
import { failureOf, TestFailure, type Failure } from '../kit/failure.ts';
import { FaultError } from '../rules/fault.ts';

/** A terminal's colour codes, which Vitest puts in some of its messages. */
const COLOURS = /\p{Cc}\[[\d;]*m/gu;

/** Most of Vitest's matchers throw Chai's error. The newer ones throw a class of their own. */
export function isFailedAssertion(error: unknown): boolean {
  const { name } = Object(error) as Error;
  return name === 'AssertionError' || '__vitest_error_context__' in Object(error);
}

export function failureFrom(error: unknown): Failure {
  if (error instanceof TestFailure) return error.failure;
  if (error instanceof FaultError) return failureOf(error.fault);
  const { message } = Object(error) as Partial<Error>;
  const text = String(message ?? showValue(error))
    .replaceAll(COLOURS, '')
    .slice(0, 1000);
  if (isFailedAssertion(error)) return { message: text.replace(/ \/\/ Object\.is equality$/, '') };
  return { message: `The test could not go on with what your code did: ${text}` };
}

/** A pictured game may hold anything that the file put in it, even itself. */
export function asData(failure: Failure): Failure {
  try {
    return JSON.parse(JSON.stringify(failure)) as Failure;
  } catch {
    const pictures = failure.pictures?.map(({ title, text }) => ({ title, text }));
    return { ...failure, pictures };
  }
}

const textOf = (value: unknown, most: number): string =>
  (typeof value === 'string' ? value : showValue(value)).slice(0, most);
const numberOf = (value: unknown): number | undefined =>
  Number.isInteger(value) ? (value as number) : undefined;

/** A student's own test can put anything in a failure. This gives a copy that fits the type `Failure`. */
export function wellFormed(failure: Failure): Failure {
  const { message, pictures, fault, scenario } = Object(failure) as Failure;
  const listed = (value: unknown): string[] =>
    Array.isArray(value) ? Array.from(value.slice(0, 100), (it) => textOf(it, 100)) : [];
  return asData({
    message: textOf(message, 1000),
    pictures: Array.isArray(pictures)
      ? Array.from(pictures.slice(0, 3), (it) => ({
          title: textOf(it?.title, 100),
          text: textOf(it?.text, 100_000),
          state: it?.state,
        }))
      : undefined,
    fault: fault && {
      kind: fault.kind === 'todo' || fault.kind === 'runaway' ? fault.kind : 'error',
      message: textOf(fault.message, 1000),
      file: fault.file && textOf(fault.file, 200),
      line: numberOf(fault.line),
      from: numberOf(fault.from),
      to: numberOf(fault.to),
    },
    scenario: scenario && {
      ...scenario,
      features: listed(scenario.features),
      mine: listed(scenario.mine),
    },
  });
}
