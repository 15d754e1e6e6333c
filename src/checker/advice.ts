// Chooses what to say about a file. One message is better than three, and none better than a wrong one.
import type { Advice, Slip } from '../sandbox/types.ts';
import { inPlainWords, type TypeProblem } from './type-advice.ts';
import { firstFailure, type Verdict } from './verdict.ts';

const MOST_REMARKS = 3;

export interface Remark extends Advice {
  /** Who found it. Neither costs marks. */
  by: 'Warning' | 'TypeScript';
}

export interface ChosenAdvice {
  /** The likely cause of the first failure, which is said before it. */
  cause?: Advice;
  /** Said after the failure, or with a pass. */
  remarks: Remark[];
  /** All that is worth underlining. */
  all: Remark[];
}

const adviceOf = ({ line, from, to, message }: Advice): Advice => ({ line, from, to, message });

function causeOf(
  verdict: Verdict,
  slips: Slip[],
  types: (Advice & { isLikelyCause?: boolean })[],
): Advice | undefined {
  const { failure, observed } = firstFailure(verdict) ?? {};
  const { ran = [], sureMistake, undefinedSource, missingField, leftoverVariable } = observed ?? {};
  const fault = failure?.fault;
  if (fault?.kind === 'todo')
    return slips.find((it) => it.throws === 'todo' && it.line === fault.line);
  if (leftoverVariable) return leftoverVariable;

  const hasRun = ({ from }: Advice): boolean => ran.some((it) => it.from <= from && from < it.to);
  // A slip that throws, and has not, was never reached.
  const suspects = slips.filter((it) => hasRun(it) && !it.throws);
  const blamedRead = /undefined|NaN/.test(fault?.message ?? '') ? undefinedSource : undefined;
  const slipBehindRead = blamedRead && suspects.find((it) => it.about === blamedRead.from);
  if (slipBehindRead)
    return slipBehindRead.from === blamedRead.from
      ? slipBehindRead
      : { ...slipBehindRead, message: `${slipBehindRead.message} ${blamedRead.message}` };
  const thrown = slips.find((it) => it.throws && it.from === fault?.from);
  const sure = suspects.find((it) => !it.isDoubtful && it.from < (thrown?.from ?? Infinity));
  if (sure || thrown) return sure;
  if (sureMistake || blamedRead || fault?.from !== undefined) return sureMistake ?? blamedRead;
  // A helper or a contract that has complained of a line has said it better than TypeScript can.
  const typed = types.find((it) => it.isLikelyCause && hasRun(it) && it.line !== fault?.line);
  const isConfirmed =
    missingField && typed && missingField.from <= typed.from && typed.from < missingField.to;
  return suspects[0] ?? (isConfirmed ? missingField : typed);
}

/** `problems` are what TypeScript found, where it has been asked. */
export function adviceOn(verdict: Verdict, problems: TypeProblem[] = []): ChosenAdvice {
  const { status, compiled } = verdict;
  if (status === 'not-started' || verdict.fault?.kind === 'load') return { remarks: [], all: [] };
  const slips = compiled?.slips ?? [];
  const types = problems.map(inPlainWords);
  const warnings = slips
    .filter((it) => !it.isDoubtful)
    .map((it): Remark => ({ ...adviceOf(it), by: 'Warning' }));
  const typed = types.filter(({ line }) => !warnings.some((it) => it.line === line));
  const all = [...warnings, ...typed.map((it): Remark => ({ ...adviceOf(it), by: 'TypeScript' }))];
  const cause = verdict.cause ?? (status === 'failed' ? causeOf(verdict, slips, types) : undefined);
  const fault = firstFailure(verdict)?.failure?.fault;
  const isNamed = cause ?? fault?.from !== undefined;
  const firstOfEachLine = all.filter((it) => it === all.find(({ line }) => line === it.line));
  const remarks = isNamed ? [] : firstOfEachLine.filter((it) => it.line !== fault?.line);
  return { cause: cause && adviceOf(cause), remarks: remarks.slice(0, MOST_REMARKS), all };
}
