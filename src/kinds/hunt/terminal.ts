import { plural } from '../../base/text.ts';
import { caughtOf, countTests, firstFailure, logOf } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { repairOf } from '../../course/inventions.ts';
import { disk } from '../../node/disk.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { colors, failureLines, indent, nameOf, plain } from '../../cli/report.ts';

/** A hunt's result: the examples, the first that is untrue, and what each caught bug did. */
export function huntReport(
  hunt: Step,
  { verdict, source }: Pick<CheckedFile, 'verdict' | 'source'>,
): string {
  const { tests, catches = [], fault } = verdict;
  const { exercise: file, lesson } = hunt.files;
  const untrue = firstFailure(verdict);
  const log = logOf(verdict);
  const examples = tests.map(({ name, failure }) =>
    failure ? colors.red(`✗ ${plain(name)}`) : `${colors.green('✓')} ${plain(name)}`,
  );
  const bugs = catches.map((caught, at) =>
    caught
      ? `${colors.green('✓')} Bug ${at + 1} is caught by "${plain(caught.by)}".\n\n${failureLines(caught.failure, file)}\n`
      : `· Bug ${at + 1} got away.`,
  );
  const isWrong = untrue?.failure && !untrue.failure.fault;
  const isOpen = (at: number): boolean =>
    disk.sizeOf(repairOf(hunt.of as Step, at + 1).files.exercise) !== undefined;
  const first = catches.findIndex((it, at) => it && !isOpen(at)) + 1;
  const { failed } = countTests([verdict]);
  const offers = [
    !catches.some(Boolean) && `How a hunt works: ${lesson}`,
    catches.includes(null) && `Stuck? npm run hint -- ${hunt.id}`,
    first > 0 &&
      `Once ${hunt.of?.id} passes, repair a bug: npm run hunt -- ${hunt.of?.id} bug ${first}`,
  ];
  const blocks = [
    `${colors.bold(nameOf(hunt))}   ${file}`,
    !fault && bugs.join('\n').trimEnd(),
    fault ? colors.red('✗ The file cannot run.') : `Your examples:\n${examples.join('\n')}`,
    isWrong && `"${plain(untrue.name)}" is not true of the real game, so it catches nothing.`,
    untrue?.failure && failureLines(untrue.failure, file, 'text' in source ? source.text : ''),
    log.length > 0 && `Your code logged:\n${indent(plain(log.join('\n')))}`,
    offers.filter(Boolean).join('\n'),
    colors.bold(caughtOf(verdict)) +
      (failed > 0 && !fault ? `, with ${plural(failed, 'example')} to mend` : ''),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
