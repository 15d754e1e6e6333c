import { tally, type Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { courseSteps } from '../../course/settings.ts';
import { stepsNamed } from '../../course/step-names.ts';
import { readExercise, readSettings } from '../../node/project.ts';
import { createRunner, type Runner } from '../../node/runner.ts';
import { checkAndReport } from '../check-steps.ts';
import { runOwnSuite } from '../own-suite.ts';
import { nextStepLine, progressRow } from '../report.ts';

export async function run(words: string[]): Promise<number> {
  const code = process.env.WORKSHOP_CODE === 'solutions' ? 'solution' : 'exercise';
  if (words.length === 0 && code === 'exercise') return runOwnSuite();
  const isAll = words.length === 0 || words.some((word) => word.toLowerCase() === 'all');
  const steps = isAll ? courseSteps(readSettings()) : stepsNamed(words, ['all']);
  const runner = createRunner();
  try {
    const verdicts = await (isAll ? checkAll : checkEach)(runner, steps, code);
    console.log(tally(verdicts));
    return verdicts.every((verdict) => verdict.status === 'passed') ? 0 : 1;
  } finally {
    runner.close();
  }
}

type Code = 'exercise' | 'solution';

async function checkEach(runner: Runner, steps: Step[], code: Code): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const step of steps) {
    const { verdict, report } = await checkAndReport(runner, step, step.files[code]);
    console.log(
      `${verdicts.at(-1)?.status === 'passed' || verdicts.length === 0 ? '' : '\n'}${report}`,
    );
    verdicts.push(verdict);
  }
  return verdicts;
}

async function checkAll(runner: Runner, steps: Step[], code: Code): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const step of steps) {
    const verdict = await runner.check(step, readExercise(step, step.files[code]));
    console.log(progressRow(step, verdict));
    verdicts.push(verdict);
  }
  const unsolved = steps.filter((_, index) => verdicts[index].status !== 'passed');
  console.log(`\n${steps.length - unsolved.length} of ${steps.length} steps pass.`);
  if (code === 'exercise') console.log(nextStepLine(unsolved[0]));
  if (unsolved[0]) console.log(`See why it fails: npm test -- ${unsolved[0].id}`);
  return verdicts;
}
