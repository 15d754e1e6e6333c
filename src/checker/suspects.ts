// Gathers what was seen in a failing file, from reading it and from running it.
import type { Fault } from '../rules/fault.ts';
import type { Advice, Suspect } from '../sandbox/types.ts';
import { firstFailure, type Verdict } from './verdict.ts';

function isOneFunction({ compiled }: Verdict, ...lines: number[]): boolean {
  const lineAt = (at: number): number => compiled?.text.slice(0, at).split('\n').length ?? 0;
  return (compiled?.functions ?? []).some(({ start, end }) =>
    lines.every((line) => lineAt(start) <= line && line <= lineAt(end)),
  );
}

/** The one thing, if any, that the file did in its first failing test and right code has no reason to. */
export function seenAtRunTime(verdict: Verdict): Advice[] {
  const { failure, observed } = firstFailure(verdict) ?? {};
  const { leftoverVariable, sureMistake, undefinedSource } = observed ?? {};
  const { message = '', line = 0 } = failure?.fault ?? {};
  // Right code may look for something and not find it, so the read must be in the function that failed.
  const isUndefinedAtFault =
    /undefined|NaN/.test(message) && isOneFunction(verdict, line, undefinedSource?.line ?? 0);
  const first = leftoverVariable ?? sureMistake ?? (isUndefinedAtFault && undefinedSource);
  return first ? [first] : [];
}

/** The likeliest first. A slip comes before an error, which it may have led to. */
export function suspectsIn(verdict: Verdict, file: string): Suspect[] {
  if (verdict.status !== 'failed') return [];
  if (verdict.suspects) return verdict.suspects;
  const { failure, observed } = firstFailure(verdict) ?? {};
  const fault = verdict.fault ?? failure?.fault;
  // An invention has two files, and the fault may be in the other.
  const {
    line,
    from = 0,
    to = 0,
    message = '',
    fixes,
  } = fault?.file === file ? fault : ({} as Partial<Fault>);
  const slips = verdict.compiled?.slips ?? [];
  const sure = slips.filter((it) => !it.isDoubtful);
  const perhaps = [observed?.undefinedSource, observed?.missingField].flatMap((it) =>
    it ? { ...it, isDoubtful: true } : [],
  );
  const all: Suspect[] = [
    ...sure.filter((it) => !it.throws),
    ...(line && fixes ? [{ line, from, to, message, fixes }] : []),
    ...seenAtRunTime(verdict),
    ...sure.filter((it) => it.throws),
    ...perhaps,
    ...slips.filter((it) => it.isDoubtful),
  ];
  return all.filter((it) => it.fixes?.length);
}
