import { stripVTControlCharacters } from 'node:util';
import pc from 'picocolors';
import { plural } from '../base/text.ts';
import {
  countTests,
  firstFailure,
  headlineOf,
  logOf,
  type TypeProblem,
  type Verdict,
} from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import { firstTodoLine } from '../course/starter.ts';
import { sideBySide } from '../kit/failure.ts';
import { disk } from '../node/disk.ts';
import { starterOf } from '../workspace/files.ts';

/** CI and pipes get plain text, so that the line `N passed, N failed` can be searched for. */
export const colors = pc.createColors(pc.isColorSupported && process.stdout.isTTY === true);

const indent = (text: string): string => text.replaceAll(/^(?=.)/gm, '  ');

/** Text from a student's code must not be able to move the cursor or recolour the terminal. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n\t]/gu, '');

/** One step's result: what passed, the first failure, and where to go next. */
export function stepReport(
  step: Step,
  verdict: Verdict,
  file: string,
  types: TypeProblem[],
): string {
  const blocks = [`${colors.bold(`${step.id} ${step.flag}`)}   ${file}`];
  const failed = firstFailure(verdict);

  if (verdict.status === 'not-started') {
    const line = firstTodoLine(starterOf(disk, step)) ?? 1;
    blocks.push(`This step is not started. Write your code at the TODO in ${file}:${line}`);
  } else {
    const passed = verdict.tests.filter((test) => !test.failure);
    const lines = passed.map((test) => `${colors.green('✓')} ${test.name}`);
    if (failed) lines.push(colors.red(`✗ ${headlineOf(verdict)}`));
    blocks.push(lines.join('\n'));
    const { pictures, message } = failed?.failure ?? {};
    if (pictures?.length)
      blocks.push(indent(sideBySide(pictures, (process.stdout.columns || 140) - 2)));
    if (message) blocks.push(indent(plain(message)));
  }

  const log = logOf(verdict);
  if (log.length > 0) blocks.push(`Your code logged:\n${indent(plain(log.join('\n')))}`);
  if (types.length > 0) {
    const lines = types.map(({ line, message }) => `${file}:${line}: ${plain(message)}`);
    blocks.push(
      `TypeScript found ${plural(types.length, 'problem')}:\n${indent(lines.join('\n'))}`,
    );
  }
  if (failed) blocks.push(`Stuck? npm run hint -- ${step.id}`);
  return blocks.join('\n\n') + (failed ? '' : '\n');
}

/** One row of the table that `npm test -- all` prints. */
export function progressRow(step: Step, verdict: Verdict): string {
  const { passed } = countTests([verdict]);
  const [mark, result] = {
    passed: [colors.green('✓'), 'passed'],
    failed: [colors.red('✗'), `${passed} of ${plural(verdict.tests.length, 'test')}`],
    'not-started': ['·', colors.dim('not started')],
  }[verdict.status];
  return `${mark} ${step.id.padEnd(8)}${step.flag.padEnd(20)} ${result}`;
}

export function nextStepLine(next: Step | undefined): string {
  return next
    ? `Next: ${next.id} ${next.flag}, in ${next.files.exercise}`
    : 'Every step passes. Take your game home with: npm run build -- mine';
}

export function backupLine(step: Step, backup: string): string {
  return `Your work is kept in ${backup}. Bring it back with: npm run restore -- ${step.id}`;
}

export function courseNameLines(name: string, { course }: Settings): string {
  const kept = `A browser keeps a student's work under the course name "${name}".`;
  if (course) return kept;
  return (
    `${kept}\nThat comes from where this folder is. So that a later file finds the work wherever it ` +
    `is made,\nput this in workshop.json: "course": ${JSON.stringify(name)}`
  );
}
