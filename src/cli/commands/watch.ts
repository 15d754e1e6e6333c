import { tally } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { typeErrors } from '../../node/type-errors.ts';
import { readSettings } from '../../workspace/files.ts';
import { nextUnsolved, solvedIn } from '../../workspace/progress.ts';
import { openQueue } from '../../workspace/queue.ts';
import { colors, nextStepLine, stepReport } from '../report.ts';
import { stepsPicked } from '../words.ts';

/** Checks the named steps on each save or, with none named, whichever file is saved. */
export async function run(words: string[]): Promise<number> {
  const named = stepsPicked(words);
  const settings = readSettings(disk);
  let isStarted = false;
  const queue = openQueue(
    { store: disk, runner: createRunner(), typeErrors },
    {
      onStanding(step) {
        if (isStarted && (named.length === 0 || named.includes(step))) show([step]);
      },
    },
  );

  function show(steps: Step[]): void {
    console.clear();
    for (const step of steps) {
      const { verdict, types } = queue.standings[step.id];
      console.log(
        `${stepReport(step, verdict, step.files.exercise, types)}\n${tally([verdict])}\n`,
      );
      if (verdict.status !== 'passed') continue;
      console.log(nextStepLine(nextUnsolved(settings, solvedIn(queue.standings), step)));
    }
    console.log(colors.dim('Save the file to check it again. Ctrl+C stops.\n'));
  }

  await queue.ready;
  isStarted = true;
  const next = nextUnsolved(settings, solvedIn(queue.standings));
  show(named.length > 0 || !next ? named : [next]);
  return 0;
}
