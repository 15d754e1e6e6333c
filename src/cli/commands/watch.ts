import { adviceOn, NO_ADVICE, type ChosenAdvice } from '../../checker/advice.ts';
import { tally } from '../../checker/verdict.ts';
import { steps } from '../../course/catalogue.ts';
import type { Work } from '../../course/work.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { typeErrors } from '../../node/type-errors.ts';
import { readSettings } from '../../workspace/files.ts';
import { versionsOfTyping } from '../../workspace/history.ts';
import { extrasIn } from '../../workspace/kinds.ts';
import { nextUnsolved, solvedIn } from '../../workspace/progress.ts';
import { openQueue, type CheckedFile } from '../../workspace/queue.ts';
import { tryAdvice } from '../../workspace/try-advice.ts';
import { inTerminalOf } from '../kinds.ts';
import { colors, nextStepLine, workReport } from '../report.ts';
import { workPicked } from '../words.ts';

/** Checks the named steps on each save or, with none named, whichever file is saved. */
export async function run(words: string[]): Promise<number> {
  const named = workPicked(words);
  const settings = readSettings(disk);
  const checkedFiles: Record<string, CheckedFile> = {};
  const onEdit = versionsOfTyping(disk);
  const runner = createRunner();
  /** Set once the first report is shown. */
  let advising: AbortController | undefined;

  function print(shown: Work[], advice: ChosenAdvice[]): void {
    console.clear();
    for (const [index, work] of shown.entries()) {
      const { verdict } = checkedFiles[work.id];
      const report = inTerminalOf(work).report?.(work, checkedFiles[work.id]);
      if (report !== undefined) {
        console.log(`${report}\n`);
        continue;
      }
      console.log(
        `${workReport(work, checkedFiles[work.id], work.files.exercise, advice[index])}\n${tally([verdict])}\n`,
      );
      if (verdict.status !== 'passed') continue;
      console.log(nextStepLine(nextUnsolved(settings, solvedIn(checkedFiles), work)));
    }
    console.log(colors.dim('Save the file to check it again. Ctrl+C stops.\n'));
  }

  /** The verdict comes first. Tried advice is added next, and what TypeScript finds last, as it is slow. */
  async function show(shown: Work[]): Promise<void> {
    advising?.abort();
    const { signal } = (advising = new AbortController());
    const files = shown.map(({ id }) => checkedFiles[id]);
    let printed = '';
    function update(advice: ChosenAdvice[]): void {
      if (!signal.aborted && JSON.stringify(advice) !== printed) print(shown, advice);
      printed = JSON.stringify(advice);
    }
    update(files.map(() => NO_ADVICE));
    const tried = await Promise.all(
      shown.map((work, at) => tryAdvice(disk, runner, work, files[at], signal)),
    );
    update(files.map(({ verdict }, at) => adviceOn(verdict, tried[at])));
    const types = await Promise.all(
      files.map(async ({ source, verdict }, at) =>
        'text' in source && verdict.status !== 'not-started'
          ? typeErrors(shown[at], source.text, signal)
          : [],
      ),
    );
    update(files.map(({ verdict }, at) => adviceOn(verdict, tried[at], types[at])));
  }

  // The report on an invention covers its tests, unless they were asked for by name.
  const isWanted = (work: Work): boolean =>
    named.length > 0 ? named.some(({ id }) => id === work.id) : !work.partOf;
  const queue = openQueue({
    store: disk,
    runner,
    atFirst: [...steps, ...extrasIn(disk), ...named],
    onChecking: (work) => isWanted(work) && advising?.abort(),
    onChecked(work, checked) {
      const before = checkedFiles[work.id]?.source;
      if (
        before &&
        'text' in before &&
        'text' in checked.source &&
        before.text !== checked.source.text
      )
        onEdit(work, before.text, checked.source.text);
      checkedFiles[work.id] = checked;
      if (advising && isWanted(work)) void show([work]);
    },
  });
  await queue.ready;
  // A file that was saved during its first check has no verdict yet, and is shown when it has.
  const next = nextUnsolved(settings, solvedIn(checkedFiles));
  await show((named.length > 0 || !next ? named : [next]).filter(({ id }) => checkedFiles[id]));
  return 0;
}
