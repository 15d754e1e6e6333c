import { availableParallelism } from 'node:os';
import { steps } from '../../course/catalogue.ts';
import { stepsNamed } from '../../course/step-names.ts';
import type { Step } from '../../course/work.ts';
import { auditStep, type Audit } from '../../fairness/audit.ts';
import { auditWarmUp } from '../../fairness/warm-ups.ts';
import { warmUps } from '../../kinds/warm-up/warm-ups.ts';
import { withHiddenTests } from '../../workspace/hidden-tests.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';

/** Steps with no generated cases are held to less. */
const KILL_TARGETS = { withCases: 0.99, without: 0.95 };

function print(step: Step, { mutants, survivors, problems, hasCases }: Audit): void {
  const killed = `${mutants - survivors.length} of ${mutants} mutants killed`;
  console.log(
    `${problems.length > 0 ? '✗' : '✓'} ${`${step.id} ${step.flag}`.padEnd(28)}${killed}`,
  );
  for (const { key, reason } of survivors) if (reason) console.log(`    ${key}\n      ${reason}`);
  if (!hasCases && !step.feature.given)
    console.log('    It has no generated cases, so a table of its examples passes. See forMany.');
  for (const problem of problems) console.log(`  ✗ ${problem}`);
}

const WARM_UPS = 'warm-ups';

/** Returns whether they are all fair. */
async function auditWarmUps(): Promise<boolean> {
  const runner = createRunner();
  let [unfair, refused] = [0, 0];
  try {
    for (const work of warmUps()) {
      const audit = await auditWarmUp(runner, work);
      refused += audit.refused;
      unfair += Number(audit.problems.length > 0);
      for (const problem of audit.problems) console.log(`✗ warm-up ${work.name}: ${problem}`);
    }
  } finally {
    runner.close();
  }
  const { length } = warmUps();
  console.log(
    `${length - unfair} of ${length} warm-ups are fair, with ${refused} wrong answers tried.\n`,
  );
  return unfair === 0;
}

export async function run(words: string[]): Promise<number> {
  if (words.join() === WARM_UPS) return (await auditWarmUps()) ? 0 : 1;
  const areWarmUpsFair = words.length > 0 || (await auditWarmUps());
  const waiting = words.length > 0 ? stepsNamed(words, [WARM_UPS]) : [...steps];
  const audits: Audit[] = [];
  const work = async (): Promise<void> => {
    const runner = withHiddenTests(disk, createRunner());
    try {
      for (let step = waiting.shift(); step; step = waiting.shift()) {
        const audit = await auditStep(runner, step);
        audits.push(audit);
        print(step, audit);
      }
    } finally {
      runner.close();
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), waiting.length) }, work));

  const total = (count: (audit: Audit) => number): number =>
    audits.reduce((sum, audit) => sum + count(audit), 0);
  const mutants = total((audit) => audit.mutants);
  const killed = mutants - total((audit) => audit.survivors.length);
  const share = mutants === 0 ? 1 : killed / mutants;
  const target =
    KILL_TARGETS[audits.every((it) => it.hasCases || it.mutants === 0) ? 'withCases' : 'without'];
  const failed = audits.filter((audit) => audit.problems.length > 0).length;
  console.log(
    `\n${killed} of ${mutants} mutants killed (${(share * 100).toFixed(1)}%; ` +
      `the target over all steps is ${target * 100}%).\n` +
      `${total((it) => it.equivalent)} more behave just as the solution does.\n` +
      `${total((it) => it.wrong)} wrong answers and ${total((it) => it.right)} right ones tried.\n` +
      `${audits.length - failed} passed, ${failed} failed`,
  );
  return failed > 0 || !areWarmUpsFair || (words.length === 0 && share < target) ? 1 : 0;
}
