import { useEffect, useState } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import { askTypeScript, typedSource } from '../../browser/types.ts';
import { adviceOn } from '../../checker/advice.ts';
import type { TypeProblem } from '../../checker/type-advice.ts';
import { firstFailure } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import type { Fault } from '../../rules/fault.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import type { Underline } from '../editor/underlines.ts';
import { checks, editor, store } from '../common/workshop.ts';

/** Underlines a verdict's faults in the editor, and what TypeScript finds in the same text. Returns what TypeScript found. */
export function useUnderlines(
  step: Step | undefined,
  checked: CheckedFile | undefined,
  inGame: Fault | undefined,
): TypeProblem[] {
  const [found, setFound] = useState<{ checked?: CheckedFile; problems: TypeProblem[] }>({
    problems: [],
  });
  const text = checked && 'text' in checked.source ? checked.source.text : undefined;
  const problems = found.checked === checked ? found.problems : [];

  useEffect(() => {
    if (!step || !checked || text === undefined || isHeld(checked.verdict)) return undefined;
    let isWanted = true;
    // A starter is asked about too, which has the service ready by the first key.
    void checks
      .supervise([checked], () => askTypeScript(typedSource(store, step, text), 'problems'))
      .then((all = []) => isWanted && setFound({ checked, problems: all }));
    return () => void (isWanted = false);
  }, [checked]);

  useEffect(() => {
    if (!step || !checked || text === undefined) return;
    const { verdict } = checked;
    const inTests =
      verdict.status === 'failed'
        ? (verdict.fault ?? firstFailure(verdict)?.failure?.fault)
        : undefined;
    const faults = [inTests, inGame].flatMap((fault) =>
      fault?.line && fault.file === step.files.exercise
        ? [{ ...fault, line: fault.line, isShaded: true }]
        : [],
    );
    const { cause, all } = adviceOn(verdict, problems);
    const blamed: Underline[] = cause ? [{ ...cause, isShaded: true }] : faults;
    const others = all.filter(
      ({ line }) => !blamed.some((it) => it.line === line && it.from !== undefined),
    );
    editor.underline(text, [
      ...blamed,
      ...others.map((it) => ({ ...it, isWarning: it.by === 'Warning' })),
    ]);
  }, [checked, found, inGame]);

  return problems;
}
