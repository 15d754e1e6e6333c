import type { Runner } from '../checker/runner.ts';
import { tally, type Verdict } from '../checker/verdict.ts';
import type { Step } from '../course/catalogue.ts';
import { courseSteps } from '../course/settings.ts';
import { disk } from '../node/disk.ts';
import { typeErrors } from '../node/type-errors.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import { extrasIn, misnamedIn } from '../kinds/invention/inventing.ts';
import { checkExercise, readExercise, readSettings } from '../workspace/files.ts';
import { huntReport } from '../kinds/hunt/terminal.ts';
import { nextStepLine, progressRow, stepReport } from './report.ts';
import { workNamed } from './words.ts';

/** Checks the steps that the words name, or with none the whole course. Gives the exit code. */
export async function checkSteps(runner: Runner, words: string[], code: Code): Promise<number> {
  const isAll = words.length === 0 || words.some((word) => word.toLowerCase() === 'all');
  const steps = isAll ? courseSteps(readSettings(disk)) : workNamed(words, ['all']);
  const verdicts = await (isAll ? checkAll : checkEach)(compilingHere(runner), steps, code);
  console.log(tally(verdicts));
  return verdicts.every((verdict) => verdict.status === 'passed') ? 0 : 1;
}

/** This process would only wait while the checker's starts, so it takes on some of the work. */
function compilingHere(runner: Runner): Runner {
  const check: Runner['check'] = (step, source, against) => {
    try {
      return runner.check(
        step,
        'text' in source ? { compiled: compileSource(step, source) } : source,
        against,
      );
    } catch {
      // The checker finds the same fault, and makes a verdict of it.
      return runner.check(step, source, against);
    }
  };
  return { ...runner, check };
}

type Code = 'exercise' | 'solution';

async function checkEach(runner: Runner, steps: Step[], code: Code): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const step of steps) {
    const { verdict, report } = await checkAndReport(
      runner,
      step,
      step.files[step.kind ? 'exercise' : code],
    );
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
    const verdict = await checkExercise(
      disk,
      runner,
      step,
      readExercise(disk, step, step.files[code]),
    );
    console.log(progressRow(step, verdict));
    verdicts.push(verdict);
  }
  const unsolved = steps.filter((_, index) => verdicts[index].status !== 'passed');
  // As on the page and in feedback, the steps that come finished are not counted.
  const graded = verdicts.filter((_, index) => !steps[index].feature.given);
  console.log(
    `\n${graded.filter(({ status }) => status === 'passed').length} of ${graded.length} steps pass.`,
  );
  if (code === 'exercise') await listExtras(runner);
  if (code === 'exercise') console.log(nextStepLine(unsolved[0]));
  if (unsolved[0]) console.log(`See why it fails: npm test -- ${unsolved[0].id}`);
  return verdicts;
}

/** They are no part of the course, so they change neither the count nor the exit code. */
async function listExtras(runner: Runner): Promise<void> {
  const rows: string[] = [];
  for (const step of extrasIn(disk).filter(({ kind }) => kind !== 'tests'))
    rows.push(progressRow(step, await checkExercise(disk, runner, step, readExercise(disk, step))));
  rows.push(...misnamedIn(disk));
  if (rows.length > 0) console.log(`\nBeyond the steps:\n${rows.join('\n')}\n`);
}

/** Checks one file, and writes the full report on it. */
export async function checkAndReport(
  runner: Runner,
  step: Step,
  file = step.files.exercise,
): Promise<{ verdict: Verdict; report: string }> {
  const source = readExercise(disk, step, file);
  const verdict = await checkExercise(disk, runner, step, source);
  if (step.kind === 'hunt') return { verdict, report: huntReport(step, { verdict, source }) };
  const types =
    verdict.status === 'failed' && 'text' in source ? await typeErrors(step, source.text) : [];
  return { verdict, report: stepReport(step, { verdict, source }, file, types) };
}
