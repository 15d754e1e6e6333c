import { useEffect, useState } from 'preact/hooks';
import { isHeld } from '../../browser/checks.ts';
import { askTypeScript } from '../../browser/types.ts';
import { firstFailure, type TypeProblem } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Standing } from '../../workspace/queue.ts';
import type { Mark } from '../editor/marks.ts';
import { checks, editor } from './workshop.ts';

/** Marks a verdict's faults in the editor, with what TypeScript finds in the same text. Gives the latter. */
export function useMarks(
  step: Step | undefined,
  standing: Standing | undefined,
  inGame: Fault | undefined,
): TypeProblem[] {
  const [found, setFound] = useState<{ standing?: Standing; problems: Mark[] }>({ problems: [] });
  const text = standing && 'text' in standing.source ? standing.source.text : undefined;
  const problems = found.standing === standing ? found.problems : [];

  useEffect(() => {
    if (!step || !standing || text === undefined || isHeld(standing.verdict)) return undefined;
    let isWanted = true;
    // A starter is asked about too, which has the service ready by the first key.
    void checks
      .supervise([standing], () => askTypeScript({ file: step.files.exercise, text }, 'problems'))
      .then((all = []) => {
        // A file that cannot run has been told why, and one message is better than three.
        const isQuiet =
          standing.verdict.status === 'not-started' || standing.verdict.fault?.kind === 'load';
        if (isWanted) setFound({ standing, problems: isQuiet ? [] : all });
      });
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
        ? [{ line: fault.line, message: fault.message }]
        : [],
    );
    editor.mark(text, [...faults, ...problems]);
  }, [standing, found, inGame]);

  return problems;
}
