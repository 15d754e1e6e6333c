import type { Runner } from '../checker/runner.ts';
import { firstFailure } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import { disk } from '../node/disk.ts';
import { readText } from '../node/project.ts';
import { starterOf } from '../workspace/files.ts';
import { answersFile, answersOf, fileWith } from './answers.ts';
import { mutantsOf } from './mutants.ts';

export interface Audit {
  mutants: number;
  survivors: { key: string; reason: string | undefined }[];
  wrong: number;
  right: number;
  /** Each way in which the step is unfair. */
  problems: string[];
}

/** Tries a step's tests on its starter, its solution, other answers and every mutant. */
export async function auditStep(runner: Runner, step: Step): Promise<Audit> {
  /** The first failure's message, or `undefined` for a pass. */
  const failureOf = async (text: string): Promise<string | undefined> =>
    firstFailure(await runner.check(step, { text }))?.failure?.message;
  const solution = readText(step.files.solution);
  const { wrong, right, survivors: reasons } = answersOf(step);
  const problems: string[] = [];

  const unsolved = await failureOf(solution);
  if (unsolved) {
    const failed = [`The solution fails: ${unsolved}`];
    return { mutants: 0, survivors: [], wrong: 0, right: 0, problems: failed };
  }
  if (!step.feature.given) {
    if (!(await failureOf(starterOf(disk, step)))) problems.push('The starter passes.');
    const emptied = starterOf(disk, step).replaceAll('todo();', '');
    if (!(await failureOf(emptied))) problems.push('The starter passes with todo() deleted.');
    if (wrong.length < 2 || right.length < 1) {
      problems.push(`${answersFile(step)} needs two wrong answers and a right one.`);
    }
  }
  for (const answer of wrong) {
    const message = await failureOf(fileWith(step, solution, answer));
    if (message?.includes(answer.says)) continue;
    const outcome = message
      ? `should be told "${answer.says}", but is told: ${message}`
      : 'passes.';
    problems.push(`The wrong answer that ${answer.mistake} ${outcome}`);
  }
  for (const answer of right) {
    const message = await failureOf(fileWith(step, solution, answer));
    if (message) problems.push(`The right answer that ${answer.style} fails: ${message}`);
  }

  const mutants = mutantsOf(solution);
  const survivors: Audit['survivors'] = [];
  for (const { source, key } of mutants) {
    if (await failureOf(source)) continue;
    survivors.push({ key, reason: reasons[key] });
    if (!reasons[key])
      problems.push(`A mutant survives, with no reason listed: ${JSON.stringify(key)}`);
  }
  for (const key of Object.keys(reasons)) {
    if (survivors.some((survivor) => survivor.key === key)) continue;
    problems.push(`A reason is listed for a mutant that does not survive: ${JSON.stringify(key)}`);
  }
  return { mutants: mutants.length, survivors, wrong: wrong.length, right: right.length, problems };
}
