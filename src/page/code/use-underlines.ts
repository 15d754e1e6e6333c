import { useEffect, useState } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import { askTypeScript, typedSource } from '../../browser/types.ts';
import { adviceOn } from '../../checker/advice.ts';
import type { TypeProblem } from '../../checker/type-advice.ts';
import { firstFailure } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Standing } from '../../workspace/queue.ts';
import type { Mark } from '../editor/underlines.ts';
import { checks, editor, store } from '../common/workshop.ts';

/** Marks a verdict's faults in the editor, with what TypeScript finds in the same text. Gives the latter. */
export function useMarks(
  step: Step | undefined,
  standing: Standing | undefined,
  inGame: Fault | undefined,
): TypeProblem[] {
  const [found, setFound] = useState<{ standing?: Standing; problems: TypeProblem[] }>({
    problems: [],
  });
  const text = standing && 'text' in standing.source ? standing.source.text : undefined;
  const problems = found.standing === standing ? found.problems : [];

  useEffect(() => {
    if (!step || !standing || text === undefined || isHeld(standing.verdict)) return undefined;
    let isWanted = true;
    // A starter is asked about too, which has the service ready by the first key.
    void checks
      .supervise([standing], () => askTypeScript(typedSource(store, step, text), 'problems'))
      .then((all = []) => isWanted && setFound({ standing, problems: all }));
    return () => void (isWanted = false);
  }, [standing]);

  useEffect(() => {
    if (!step || !standing || text === undefined) return;
    const { verdict } = standing;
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
    const blamed: Mark[] = cause ? [{ ...cause, isShaded: true }] : faults;
    const others = all.filter(
      ({ line }) => !blamed.some((it) => it.line === line && it.from !== undefined),
    );
    editor.mark(text, [
      ...blamed,
      ...others.map((it) => ({ ...it, isWarning: it.by === 'Warning' })),
    ]);
  }, [standing, found, inGame]);

  return problems;
}
