// Each warm-up must start unsolved, be solvable, and refuse its likely wrong answers.
import { showValue } from '../base/show-value.ts';
import type { Runner } from '../checker/runner.ts';
import { firstFailure, type Verdict } from '../checker/verdict.ts';
import { steps } from '../course/catalogue.ts';
import { foundIn } from '../kinds/warm-up/found.ts';
import { filledWith, inOrder, starterText, withAnswer } from '../kinds/warm-up/text.ts';
import type { WarmUpWork } from '../kinds/warm-up/warm-ups.ts';
import { disk } from '../node/disk.ts';
import { checkExercise } from '../workspace/files.ts';

const MOST_WORDS = 59;

/** A piece of code in backticks is read as one word. */
export const wordsIn = (markdown: string): number =>
  markdown.replaceAll(/`[^`]+`/g, 'code').split(/\s+/).length;

/** Says each way in which a warm-up is unfair, and how many wrong answers it refused. */
export async function auditWarmUp(
  runner: Runner,
  work: WarmUpWork,
): Promise<{ problems: string[]; refused: number }> {
  const { warmUp } = work;
  const { predict, order, write } = warmUp;
  const check = (text: string): Promise<Verdict> => checkExercise(disk, runner, work, { text });
  const problems: string[] = [];
  const first = await check(starterText(warmUp));
  if (first.status === 'passed') problems.push('It passes untouched.');
  if (!foundIn(first)) problems.push('It has no board to show.');
  if (wordsIn(warmUp.says) > MOST_WORDS)
    problems.push(`It says ${wordsIn(warmUp.says)} words, and the limit is ${MOST_WORDS}.`);
  if ([predict, order, write].filter(Boolean).length !== 1)
    problems.push('It needs just one of predict, order and write.');
  if (!work.neededBy?.length)
    problems.push('No step needs it. Give it a `before`, or build on it.');
  for (const flag of warmUp.before ?? [])
    if (!steps.some((step) => step.flag === flag)) problems.push(`No step has the flag ${flag}.`);

  let right = write?.right.map((text) => filledWith(warmUp, text)) ?? [];
  let wrong = write?.wrong.map((text) => filledWith(warmUp, text)) ?? [];
  if (order) {
    right = [inOrder(warmUp, order)];
    wrong = [
      inOrder(warmUp, order.toReversed()),
      inOrder(warmUp, [...order.slice(-1), ...order.slice(0, -1)]),
    ];
  }
  if (predict) {
    const { answer = '' } = foundIn(first) ?? {};
    // With no choices the student picks a cell, and the cells beside the right one are the likely slips.
    const beside = [-1, 1].map((by) => answer.replace(/\d+/, (it) => String(Number(it) + by)));
    const choices = predict.choices?.map(showValue) ?? [answer, ...beside];
    if (!choices.includes(answer))
      problems.push(`The code gives ${answer}, which is not a choice.`);
    right = [withAnswer(warmUp, answer)];
    wrong = choices.filter((it) => it !== answer).map((it) => withAnswer(warmUp, it));
  }
  if (right.length < 1 || wrong.length < 2)
    problems.push('It needs a right answer and two wrong ones.');
  for (const text of right) {
    const verdict = await check(text);
    if (verdict.status !== 'passed')
      problems.push(`A right answer fails: ${firstFailure(verdict)?.failure?.message}\n${text}`);
    else if (foundIn(verdict)?.boards.some(({ after }) => !after))
      problems.push('A right answer cannot be drawn.');
  }
  for (const text of wrong)
    if ((await check(text)).status === 'passed') problems.push(`A wrong answer passes:\n${text}`);
  return { problems, refused: wrong.length };
}
