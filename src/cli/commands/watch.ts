import type { TypeProblem } from '../../checker/type-advice.ts';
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
import { inTerminalOf } from '../kinds.ts';
import { colors, nextStepLine, workReport } from '../report.ts';
import { workPicked } from '../words.ts';

/** Checks the named steps on each save or, with none named, whichever file is saved. */
export async function run(words: string[]): Promise<number> {
  const named = workPicked(words);
  const settings = readSettings(disk);
  const checkedFiles: Record<string, CheckedFile> = {};
  const onEdit = versionsOfTyping(disk);
  /** Set once the first report is shown. */
  let typeCheck: AbortController | undefined;

  function print(shown: Work[], types: TypeProblem[][] = []): void {
    console.clear();
    for (const [index, work] of shown.entries()) {
      const { verdict } = checkedFiles[work.id];
      const report = inTerminalOf(work).report?.(work, checkedFiles[work.id]);
      if (report !== undefined) {
        console.log(`${report}\n`);
        continue;
      }
      console.log(
        `${workReport(work, checkedFiles[work.id], work.files.exercise, types[index] ?? [])}\n${tally([verdict])}\n`,
      );
      if (verdict.status !== 'passed') continue;
      console.log(nextStepLine(nextUnsolved(settings, solvedIn(checkedFiles), work)));
    }
    console.log(colors.dim('Save the file to check it again. Ctrl+C stops.\n'));
  }

  /** TypeScript is slow beside the tests, so what it finds is added afterwards. */
  async function show(shown: Work[]): Promise<void> {
    typeCheck?.abort();
    const { signal } = (typeCheck = new AbortController());
    print(shown);
    const types = await Promise.all(
      shown.map(async (work) => {
        const { source, verdict } = checkedFiles[work.id];
        return 'text' in source && verdict.status !== 'not-started'
          ? typeErrors(work, source.text, signal)
          : [];
      }),
    );
    if (!signal.aborted && types.flat().length > 0) print(shown, types);
  }

  const queue = openQueue({
    store: disk,
    runner: createRunner(),
    atFirst: [...steps, ...extrasIn(disk), ...named],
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
      // The report on an invention covers its tests, unless they were asked for by name.
      const isWanted = named.length > 0 ? named.some(({ id }) => id === work.id) : !work.partOf;
      if (typeCheck && isWanted) void show([work]);
    },
  });
  await queue.ready;
  // A file that was saved during its first check has no verdict yet, and is shown when it has.
  const next = nextUnsolved(settings, solvedIn(checkedFiles));
  await show((named.length > 0 || !next ? named : [next]).filter(({ id }) => checkedFiles[id]));
  return 0;
}
