import type { Runner } from '../checker/runner.ts';
import { firstFailure } from '../checker/verdict.ts';
import { answersFile, fileWith } from '../course/answers.ts';
import type { Step } from '../course/work.ts';
import { answersOf } from '../node/answers.ts';
import { disk } from '../node/disk.ts';
import { readText } from '../node/project.ts';
import { withTodos } from '../sandbox/compile/bodies.ts';
import { functionsIn } from '../sandbox/compile/functions.ts';
import { starterOf } from '../workspace/files.ts';
import { freeTestsOf } from '../workspace/free-tests.ts';
import { mutantsOf } from './mutants.ts';
import { examplesOf, tableAnswer } from './tables.ts';

export interface Audit {
  /** Those that change behaviour. */
  mutants: number;
  equivalent: number;
  hasCases: boolean;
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
  const { wrong, right, survivors: harmless, equivalent } = answersOf(step);
  const problems: string[] = [];

  const unsolved = await failureOf(solution);
  if (unsolved) {
    const failed = [`The solution fails: ${unsolved}`];
    return {
      mutants: 0,
      equivalent: 0,
      hasCases: false,
      survivors: [],
      wrong: 0,
      right: 0,
      problems: failed,
    };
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

  const examples = await examplesOf(step);
  const hasCases = examples.generated.length > 0;
  const mutants = mutantsOf(solution, hasCases);
  if (hasCases) {
    const { hooks } = step.feature;
    const table = firstFailure(
      await runner.check(step, { text: tableAnswer(solution, examples, hooks) }),
    );
    if (!table) problems.push("A table of the examples' results passes.");
    else if (!examples.generated.includes(table.name)) {
      problems.push(
        `The example "${table.name}" comes after generated cases, or differs from run to run.`,
      );
    }
    for (const hook of hooks.length > 1 ? hooks : []) {
      mutants.push({ source: tableAnswer(solution, examples, [hook]), key: `${hook} as a table` });
    }
    problems.push(...(await unrewarded(runner, step, solution)));
  }

  const reasons = { ...harmless, ...equivalent };
  const alive: string[] = [];
  for (const { source, key } of mutants) if (!(await failureOf(source))) alive.push(key);
  for (const key of alive.filter((it) => !reasons[it])) {
    problems.push(`A mutant survives, with no reason listed: ${JSON.stringify(key)}`);
  }
  for (const key of Object.keys(reasons).filter((it) => !alive.includes(it))) {
    problems.push(`A reason is listed for a mutant that does not survive: ${JSON.stringify(key)}`);
  }
  const survivors = alive
    .filter((key) => !equivalent[key])
    .map((key) => ({ key, reason: reasons[key] }));
  const same = alive.length - survivors.length;
  const counts = {
    mutants: mutants.length - same,
    equivalent: same,
    wrong: wrong.length,
    right: right.length,
  };
  return { ...counts, hasCases, survivors, problems };
}

/** Each right function must earn something while the others still hold `todo()`. */
async function unrewarded(runner: Runner, step: Step, solution: string): Promise<string[]> {
  const starter = starterOf(disk, step);
  const names = functionsIn(starter)
    .filter((it) => it.hasTodo)
    .map((it) => it.name);
  const free = await freeTestsOf(runner, step, starter);
  const problems: string[] = [];
  for (const name of names) {
    const others = functionsIn(solution).filter(
      (it) => it.name !== name && names.includes(it.name),
    );
    const { tests } = await runner.check(step, {
      text: withTodos(solution, others, step.track.name),
    });
    if (tests.some((test, at) => !test.failure && !free[at])) continue;
    problems.push(
      `A right ${name} earns nothing while the other functions hold todo(). Test it alone.`,
    );
  }
  return problems;
}
