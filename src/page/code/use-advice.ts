import { useEffect, useState } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import { askTypeScript, typedSource } from '../../browser/types.ts';
import { adviceOn, NO_ADVICE, type ChosenAdvice, type Tried } from '../../checker/advice.ts';
import type { TypeProblem } from '../../checker/type-advice.ts';
import { firstFailure } from '../../checker/verdict.ts';
import type { Work } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { hasAnythingToTry } from '../../workspace/try-advice.ts';
import { checks, store } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import type { Underline } from '../editor/underlines.ts';

/** Tries advice on a verdict once it is shown. A newer check comes first, so it stops the trying. */
function useTried(work: Work | undefined, checked: CheckedFile | undefined): Tried | undefined {
  const [done, setDone] = useState<{ checked: CheckedFile; tried: Tried }>();
  const isPlain = work && checked && !hasAnythingToTry(work, checked.verdict);
  const tried = isPlain ? NO_ADVICE : done?.checked === checked ? done?.tried : undefined;
  const isWaiting = Boolean(work && checks.checking.value.includes(work.id));

  useEffect(() => {
    if (!work || !checked || tried || isWaiting) return undefined;
    const stop = new AbortController();
    void checks
      .tryAdvice(work, checked, stop.signal)
      .then((found) => stop.signal.aborted || setDone({ checked, tried: found }));
    return () => stop.abort();
  }, [checked, isWaiting]);

  return tried;
}

/** The advice on a verdict, which grows as copies are tried and TypeScript answers. It is underlined in the editor too. */
export function useAdvice(
  work: Work | undefined,
  checked: CheckedFile | undefined,
  inGame: Fault | undefined,
): ChosenAdvice {
  const [found, setFound] = useState<{ checked?: CheckedFile; problems: TypeProblem[] }>({
    problems: [],
  });
  const text = checked && 'text' in checked.source ? checked.source.text : undefined;
  const problems = found.checked === checked ? found.problems : [];
  const tried = useTried(work, checked);
  const advice = checked && tried ? adviceOn(checked.verdict, tried, problems) : NO_ADVICE;

  useEffect(() => {
    if (!work || !checked || text === undefined || isHeld(checked.verdict)) return undefined;
    let isWanted = true;
    // A starter is asked about too, which has the service ready by the first key.
    void checks
      .supervise([checked], () => askTypeScript(typedSource(store, work, text), 'problems'))
      .then((all = []) => isWanted && setFound({ checked, problems: all }));
    return () => void (isWanted = false);
  }, [checked]);

  useEffect(() => {
    if (!work || !checked || text === undefined) return;
    const { verdict } = checked;
    const inTests =
      verdict.status === 'failed'
        ? (verdict.fault ?? firstFailure(verdict)?.failure?.fault)
        : undefined;
    const faults = [inTests, inGame].flatMap((fault) =>
      fault?.line && fault.file === work.files.exercise
        ? [{ ...fault, line: fault.line, isShaded: true }]
        : [],
    );
    const { cause, all } = advice;
    const blamed: Underline[] = cause ? [{ ...cause, isShaded: true }] : faults;
    const others = all.filter(
      ({ line }) => !blamed.some((it) => it.line === line && it.from !== undefined),
    );
    editor.underline(text, [
      ...blamed,
      ...others.map((it) => ({ ...it, isWarning: it.by === 'Warning' })),
    ]);
  }, [checked, found, tried, inGame]);

  return advice;
}
