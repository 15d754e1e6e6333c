import type { TypeProblem } from '../../checker/type-advice.ts';
import { tally } from '../../checker/verdict.ts';
import { steps, type Step } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { typeErrors } from '../../node/type-errors.ts';
import { extrasIn } from '../../kinds/invention/inventing.ts';
import { readSettings } from '../../workspace/files.ts';
import { nextUnsolved, solvedIn } from '../../workspace/progress.ts';
import { openQueue, type CheckedFile } from '../../workspace/queue.ts';
import { huntReport } from '../../kinds/hunt/terminal.ts';
import { colors, nextStepLine, stepReport } from '../report.ts';
import { stepsPicked } from '../words.ts';

/** Checks the named steps on each save or, with none named, whichever file is saved. */
export async function run(words: string[]): Promise<number> {
  const named = stepsPicked(words);
  const settings = readSettings(disk);
  const checkedFiles: Record<string, CheckedFile> = {};
  /** Set once the first report is shown. */
  let typeCheck: AbortController | undefined;

  function print(shown: Step[], types: TypeProblem[][] = []): void {
    console.clear();
    for (const [index, step] of shown.entries()) {
      const { verdict } = checkedFiles[step.id];
      if (step.kind === 'hunt') {
        console.log(`${huntReport(step, checkedFiles[step.id])}\n`);
        continue;
      }
      console.log(
        `${stepReport(step, checkedFiles[step.id], step.files.exercise, types[index] ?? [])}\n${tally([verdict])}\n`,
      );
      if (verdict.status !== 'passed') continue;
      console.log(nextStepLine(nextUnsolved(settings, solvedIn(checkedFiles), step)));
    }
    console.log(colors.dim('Save the file to check it again. Ctrl+C stops.\n'));
  }

  /** TypeScript is slow beside the tests, so what it finds is added afterwards. */
  async function show(shown: Step[]): Promise<void> {
    typeCheck?.abort();
    const { signal } = (typeCheck = new AbortController());
    print(shown);
    const types = await Promise.all(
      shown.map(async (step) => {
        const { source, verdict } = checkedFiles[step.id];
        return 'text' in source && verdict.status !== 'not-started'
          ? typeErrors(step, source.text, signal)
          : [];
      }),
    );
    if (!signal.aborted && types.flat().length > 0) print(shown, types);
  }

  const queue = openQueue({
    store: disk,
    runner: createRunner(),
    atFirst: [...new Set([...steps, ...extrasIn(disk), ...named])],
    onChecked(step, checked) {
      checkedFiles[step.id] = checked;
      // An invention's report covers its tests.
      if (step.kind === 'tests' && !named.includes(step)) return;
      if (typeCheck && (named.length === 0 || named.includes(step))) void show([step]);
    },
  });
  await queue.ready;
  // A file that was saved during its first check has no verdict yet, and is shown when it has.
  const next = nextUnsolved(settings, solvedIn(checkedFiles));
  await show((named.length > 0 || !next ? named : [next]).filter(({ id }) => checkedFiles[id]));
  return 0;
}
