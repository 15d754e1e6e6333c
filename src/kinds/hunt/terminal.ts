import { plural } from '../../base/text.ts';
import { countTests, firstFailure, logOf, type Verdict } from '../../checker/verdict.ts';
import { colors, failureLines, indent, nameOf, plain, type InTerminal } from '../../cli/report.ts';
import { disk } from '../../node/disk.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { repairOf } from '../repair/kind.ts';
import { bugHint } from './bugs.ts';
import { catchesIn, type Hunt } from './hunts.ts';

/** A hunt's result: the examples, the first that is untrue, and what each caught bug did. */
function report(hunt: Hunt, { verdict, source }: Pick<CheckedFile, 'verdict' | 'source'>): string {
  const { tests, fault, summary } = verdict;
  const catches = catchesIn(verdict);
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
    disk.sizeOf(repairOf(hunt, at + 1).files.exercise) !== undefined;
  const first = catches.findIndex((it, at) => it && !isOpen(at)) + 1;
  const { failed } = countTests([verdict]);
  const offers = [
    !catches.some(Boolean) && `How a hunt works: ${lesson}`,
    catches.includes(null) && `Stuck? npm run hint -- ${hunt.id}`,
    first > 0 &&
      `Once ${hunt.step.id} passes, repair a bug: npm run hunt -- ${hunt.step.id} bug ${first}`,
  ];
  const blocks = [
    `${colors.bold(nameOf(hunt))}   ${file}`,
    !fault && bugs.join('\n').trimEnd(),
    fault ? colors.red('✗ The file cannot run.') : `Your examples:\n${examples.join('\n')}`,
    isWrong && `"${plain(untrue.name)}" is not true of the real game, so it catches nothing.`,
    untrue?.failure && failureLines(untrue.failure, file, 'text' in source ? source.text : ''),
    log.length > 0 && `Your code logged:\n${indent(plain(log.join('\n')))}`,
    offers.filter(Boolean).join('\n'),
    colors.bold(summary) +
      (failed > 0 && !fault ? `, with ${plural(failed, 'example')} to mend` : ''),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

/** The hint is about the first bug that is not caught yet. */
function hint({ step }: Hunt, verdict: Verdict): string {
  const number = catchesIn(verdict).indexOf(null) + 1;
  return number ? bugHint(disk, step, number) : 'Every bug is caught.';
}

export const inTerminal: InTerminal = { report, hint };
