import { stripVTControlCharacters } from 'node:util';
import pc from 'picocolors';
import { plural } from '../base/text.ts';
import type { ChosenAdvice } from '../checker/advice.ts';
import { FUNCTION_STATES } from '../checker/each-function.ts';
import { countTests, firstFailure, headlineOf, logOf, type Verdict } from '../checker/verdict.ts';
import { steps } from '../course/catalogue.ts';
import type { Settings } from '../course/settings.ts';
import { firstTodoLine } from '../course/starter.ts';
import { isStep, type Step, type Work } from '../course/work.ts';
import { sideBySide, type Failure } from '../kit/failure.ts';
import { disk } from '../node/disk.ts';
import type { Advice } from '../sandbox/types.ts';
import { aboutStray, isUntouched, readExercise, starterOf } from '../workspace/files.ts';
import { FAILURE_LESSON } from '../workspace/hints.ts';
import type { CheckedFile } from '../workspace/queue.ts';

/** What a `src/kinds/KIND/terminal.ts` exports as `inTerminal`. */
export interface InTerminal {
  /** Stands in for `workReport`. */
  report?(work: Work, checked: Pick<CheckedFile, 'verdict' | 'source'>): string;
  /** Stands in for the lesson's hints. */
  hint?(work: Work, verdict: Verdict): string;
}

/** CI and pipes get plain text, so that the line `N passed, N failed` can be searched for. */
export const colors = pc.createColors(pc.isColorSupported && process.stdout.isTTY === true);

export const indent = (text: string): string => text.replaceAll(/^(?=.)/gm, '  ');

/** Text from a student's code must not be able to move the cursor or recolour the terminal. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n\t]/gu, '');

/** A line of code, with its exact place marked. */
function excerpt(text: string, { from, to }: Partial<Advice>): string {
  if (from === undefined || to === undefined) return '';
  const start = text.slice(0, from).lastIndexOf('\n') + 1;
  // A character that cannot be seen gets a sign that can.
  const shown = (part: string): string =>
    plain(part.replaceAll('\t', ' ')).replaceAll(/\p{Cf}/gu, '·');
  const before = shown(text.slice(Math.max(start, from - 60), from)).trimStart();
  const rest = shown(text.slice(from, from + 100).split('\n')[0]);
  return `\n  ${before}${rest}\n  ${' '.repeat(before.length)}${colors.red('^'.repeat(Math.max(1, Math.min(rest.length, to - from))))}`;
}

export const nameOf = ({ id, flag }: Work): string => (id.startsWith(flag) ? id : `${id} ${flag}`);

/** A failure's boards and its sentence. `text` is that of `file`, in which a fault's place is marked. */
export function failureLines(
  { pictures, message, fault }: Failure,
  file: string,
  text = '',
): string {
  const boards = pictures?.length ? sideBySide(pictures, (process.stdout.columns || 140) - 2) : '';
  const place = text && fault?.file === file ? excerpt(text, fault) : '';
  return indent([plain(boards), plain(message) + place].filter(Boolean).join('\n\n'));
}

/** True until the student has worked on another step that has something to write. */
function isFirstWork(step: Step): boolean {
  return steps.every((other) => {
    if (other === step || other.feature.given) return true;
    const source = readExercise(disk, other);
    return !('text' in source) || isUntouched(disk, other, source.text);
  });
}

/** One file's result: what passed, the first failure with its likely cause, and where to go next. */
export function workReport(
  work: Work,
  { verdict, source }: Pick<CheckedFile, 'verdict' | 'source'>,
  file: string,
  { cause, isCauseEnough, remarks, functions }: ChosenAdvice,
): string {
  const blocks = [`${colors.bold(nameOf(work))}   ${file}`];
  const failed = firstFailure(verdict);
  const text = 'text' in source ? source.text : '';
  const placed = (it: Advice): string =>
    indent(`${file}:${it.line}: ${plain(it.message)}${excerpt(text, it)}`);

  if (verdict.status === 'not-started') {
    const line = firstTodoLine(starterOf(disk, work)) ?? 1;
    blocks.push(`This step is not started. Write your code at the TODO in ${file}:${line}`);
    if (verdict.stray) blocks.push(plain(aboutStray(work, verdict.stray)));
  } else {
    if (cause) blocks.push(`${colors.bold('The likely cause:')}\n${placed(cause)}`);
    const passed = verdict.tests.filter((test) => !test.failure);
    const lines = passed.map((test) => `${colors.green('✓')} ${plain(test.name)}`);
    if (failed) lines.push(colors.red(`✗ ${plain(headlineOf(verdict) ?? '')}`));
    blocks.push(lines.join('\n'));
    if (failed?.failure) {
      const failure = isCauseEnough ? { ...failed.failure, message: '' } : failed.failure;
      blocks.push(failureLines(failure, file, cause ? '' : text));
    }
    const states = functions.map(({ name, state }) => {
      const { sign, words } = FUNCTION_STATES[state];
      return `${sign} ${name} ${words}`;
    });
    if (states.length > 0) blocks.push(`Your functions:\n${indent(states.join('\n'))}`);
  }

  const log = logOf(verdict);
  if (log.length > 0) blocks.push(`Your code logged:\n${indent(plain(log.join('\n')))}`);
  for (const by of ['Warning', 'TypeScript']) {
    const found = remarks.filter((it) => it.by === by);
    const heading =
      by === 'Warning'
        ? `${plural(found.length, 'warning')}, costing no marks`
        : `TypeScript found ${plural(found.length, 'problem')}`;
    if (found.length > 0) blocks.push(`${heading}:\n${found.map(placed).join('\n')}`);
  }
  if (failed) {
    const isTraceable = verdict.status === 'failed' && verdict.compiled;
    const offers = [
      verdict.status === 'failed' &&
        isStep(work) &&
        isFirstWork(work) &&
        `Your first failure? ${FAILURE_LESSON} shows how to read one.`,
      isTraceable && `See the values on each line: npm run trace -- ${work.id}`,
      `Stuck? npm run hint -- ${work.id}`,
    ];
    blocks.push(offers.filter(Boolean).join('\n'));
  }
  return blocks.filter(Boolean).join('\n\n') + (failed ? '' : '\n');
}

/** One row of the table that `npm test -- all` prints. */
export function progressRow(work: Work, verdict: Verdict): string {
  const { passed } = countTests([verdict]);
  const [mark, result] = {
    passed: [colors.green('✓'), 'passed'],
    failed: [colors.red('✗'), `${passed} of ${plural(verdict.tests.length, 'test')}`],
    'not-started': ['·', colors.dim('not started')],
  }[verdict.status];
  const name = isStep(work) ? `${work.id.padEnd(8)}${work.flag}` : nameOf(work);
  return `${mark} ${name.padEnd(28)} ${verdict.summary ?? result}`;
}

export function nextStepLine(next: Step | undefined): string {
  return next
    ? `Next: ${next.id} ${next.flag}, in ${next.files.exercise}`
    : 'Every step passes. Take your game home with: npm run build -- mine';
}

export function backupLine(work: Work, backup: string): string {
  return `Your work is kept in ${backup}. Bring it back with: npm run restore -- ${work.id}`;
}

export function courseNameLines(name: string, { course }: Settings): string {
  const kept = `A browser keeps a student's work under the course name "${name}".`;
  if (course) return kept;
  return (
    `${kept}\nThat comes from where this folder is. So that a later file finds the work wherever it ` +
    `is made,\nput this in workshop.json: "course": ${JSON.stringify(name)}`
  );
}
