import { adviceOn } from '../checker/advice.ts';
import type { Runner } from '../checker/runner.ts';
import { tally, type Verdict } from '../checker/verdict.ts';
import { courseSteps } from '../course/settings.ts';
import { isStep, type Step, type Work } from '../course/work.ts';
import { disk } from '../node/disk.ts';
import { typeErrors } from '../node/type-errors.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import type { Source } from '../sandbox/types.ts';
import { checkExercise, readExercise, readSettings } from '../workspace/files.ts';
import { keepIfPassed } from '../workspace/history.ts';
import { extrasIn, misnamedIn } from '../workspace/kinds.ts';
import { tryAdvice } from '../workspace/try-advice.ts';
import { inTerminalOf } from './kinds.ts';
import { nextStepLine, progressRow, workReport } from './report.ts';
import { workNamed } from './words.ts';

/** Checks the steps that the words name, or with none the whole course. Gives the exit code. */
export async function checkSteps(runner: Runner, words: string[], code: Code): Promise<number> {
  const isAll = words.length === 0 || words.some((word) => word.toLowerCase() === 'all');
  const compiling = compilingHere(runner);
  const verdicts = isAll
    ? await checkAll(compiling, courseSteps(readSettings(disk)), code)
    : await checkEach(compiling, workNamed(words, ['all']), code);
  console.log(tally(verdicts));
  return verdicts.every((verdict) => verdict.status === 'passed') ? 0 : 1;
}

/** This process would only wait while the checker's starts, so it takes on some of the work. */
function compilingHere(runner: Runner): Runner {
  const check: Runner['check'] = (work, source, against) => {
    try {
      return runner.check(
        work,
        'text' in source ? { compiled: compileSource(work, source) } : source,
        against,
      );
    } catch {
      // The checker finds the same fault, and makes a verdict of it.
      return runner.check(work, source, against);
    }
  };
  return { ...runner, check };
}

type Code = 'exercise' | 'solution';

/** Checks one file. If it is the student's own and it passes, it is kept in its history. */
async function checkFile(
  runner: Runner,
  work: Work,
  file = work.files.exercise,
): Promise<{ verdict: Verdict; source: Source }> {
  const source = readExercise(disk, work, file);
  const verdict = await checkExercise(disk, runner, work, source);
  if (file === work.files.exercise) keepIfPassed(disk, work, verdict, source);
  return { verdict, source };
}

async function checkEach(runner: Runner, named: Work[], code: Code): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const work of named) {
    const file = isStep(work) ? work.files[code] : work.files.exercise;
    const { verdict, report } = await checkAndReport(runner, work, file);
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
    const { verdict } = await checkFile(runner, step, step.files[code]);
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

/** Work beyond the steps is no part of the course, so it changes neither the count nor the exit code. */
async function listExtras(runner: Runner): Promise<void> {
  const rows: string[] = [];
  for (const work of extrasIn(disk).filter(({ partOf, neededBy }) => !partOf && !neededBy))
    rows.push(progressRow(work, (await checkFile(runner, work)).verdict));
  rows.push(...misnamedIn(disk));
  if (rows.length > 0) console.log(`\nBeyond the steps:\n${rows.join('\n')}\n`);
}

/** Checks one file, and writes the full report on it. */
export async function checkAndReport(
  runner: Runner,
  work: Work,
  file = work.files.exercise,
): Promise<{ verdict: Verdict; report: string }> {
  const { verdict, source } = await checkFile(runner, work, file);
  const report = inTerminalOf(work).report?.(work, { verdict, source });
  if (report !== undefined) return { verdict, report };
  const [tried, types] = await Promise.all([
    tryAdvice(disk, runner, work, { verdict, source }),
    verdict.status === 'failed' && 'text' in source ? typeErrors(work, source.text) : [],
  ]);
  const advice = adviceOn(verdict, tried, types);
  return { verdict, report: workReport(work, { verdict, source }, file, advice) };
}
