// Chooses what to say about a file. One message is better than three, and none better than a wrong one.
import type { Advice } from '../sandbox/types.ts';
import type { FunctionState } from './each-function.ts';
import { seenAtRunTime } from './suspects.ts';
import type { Cause } from './try-fixes.ts';
import { inPlainWords, type TypeProblem } from './type-advice.ts';
import { firstFailure, type Verdict } from './verdict.ts';

const MOST_REMARKS = 3;

/** What checking copies of a file has shown. */
export interface Tried {
  cause?: Cause;
  functions: FunctionState[];
}

/** Something that was seen, and where. It is not claimed to be why a test fails. */
export interface Remark extends Omit<Advice, 'fixes'> {
  /** Who found it. Neither costs marks. */
  by: 'Warning' | 'TypeScript';
}

export interface ChosenAdvice extends Tried {
  /** True if the cause says all that the failure's own sentence does, and so takes its place. */
  isCauseEnough?: boolean;
  /** Said after the failure, or with a pass. */
  remarks: Remark[];
  /** All that is worth underlining. */
  all: Remark[];
}

export const NO_ADVICE: ChosenAdvice = { functions: [], remarks: [], all: [] };

const remarkBy =
  (by: Remark['by']) =>
  ({ line, from, to, message }: Advice): Remark => ({ line, from, to, message, by });

/** All that was seen in a file that right code has no reason to do. */
export function warningsIn(verdict: Verdict): Remark[] {
  const slips = verdict.compiled?.slips.filter((it) => !it.isDoubtful) ?? [];
  return (verdict.warnings ?? [...slips, ...seenAtRunTime(verdict)]).map(remarkBy('Warning'));
}

/** `problems` are what TypeScript found, where it has been asked. */
export function adviceOn(
  verdict: Verdict,
  tried: Tried,
  problems: TypeProblem[] = [],
): ChosenAdvice {
  const { failure, observed } = firstFailure(verdict) ?? {};
  const fault = verdict.fault ?? failure?.fault;
  const { cause } = tried;
  const isCauseEnough =
    cause &&
    (cause.line === fault?.line
      ? fault.from !== undefined || fault.kind === 'todo'
      : (fault?.from ?? Infinity) <= cause.from && cause.from < (fault?.to ?? 0));
  if (verdict.status === 'not-started' || verdict.fault?.kind === 'load')
    return { ...tried, isCauseEnough, remarks: [], all: [] };

  const warnings = warningsIn(verdict);
  // The file's own values say more about a missing field than TypeScript's types do.
  const missing = observed?.missingField;
  const typed = problems
    .map((it) =>
      missing && missing.from <= it.from && it.from < missing.to ? missing : inPlainWords(it),
    )
    .filter(({ line }) => !warnings.some((it) => it.line === line));
  const all = [...warnings, ...typed.map(remarkBy('TypeScript'))];
  const firstOfEachLine = all.filter((it) => it === all.find(({ line }) => line === it.line));
  // Beside an error that names its own place, only what may have led to it is worth reading.
  const isWorthReading = ({ by, line, from, message }: Remark): boolean =>
    fault?.from === undefined
      ? by === 'Warning' || line !== fault?.line
      : by === 'Warning' && from <= fault.from && !fault.message.includes(message);
  const remarks = cause ? [] : firstOfEachLine.filter(isWorthReading).slice(0, MOST_REMARKS);
  return { ...tried, isCauseEnough, remarks, all };
}
