import { InputError } from '../../base/input-error.ts';
import { NO_ADVICE } from '../../checker/advice.ts';
import { firstFailure } from '../../checker/verdict.ts';
import { playedFor } from '../../course/work.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { checkExercise, readExercise } from '../../workspace/files.ts';
import { colors, nameOf, plain, workReport } from '../report.ts';
import { traceReport } from '../trace-report.ts';
import { oneNamed } from '../words.ts';

const CHOICE = /(?<!\S)(test|call|round) ?(\d+)(?!\S)/gi;

/** Prints the values in the first failing test, or in the test, call and round that the words pick. */
export async function run(words: string[]): Promise<number> {
  const typed = words.join(' ');
  const picked: Record<string, number | undefined> = Object.fromEntries(
    [...typed.matchAll(CHOICE)].map(([, what, number]) => [what.toLowerCase(), Number(number)]),
  );
  const work = playedFor(
    oneNamed('trace', typed.replaceAll(CHOICE, '').split(' ').filter(Boolean)),
  );
  if (!work) throw new InputError('A hunt has no code to follow. Open a bug that you have caught.');
  const source = readExercise(disk, work);
  const runner = createRunner();
  try {
    const verdict = await checkExercise(disk, runner, work, source);
    const { tests } = verdict;
    const at =
      picked.test === undefined
        ? Math.max(0, tests.indexOf(firstFailure(verdict) ?? tests[0]))
        : picked.test - 1;
    if (!tests[at]) throw new InputError(`${work.id} has tests 1 to ${tests.length}.`);
    const trace = verdict.status === 'not-started' ? undefined : await runner.trace(verdict, at);
    if (!trace) {
      console.log(workReport(work, { verdict, source }, work.files.exercise, NO_ADVICE));
      return 1;
    }
    const { failure } = tests[at];
    const name = plain(tests[at].name);
    const blocks = [
      `${colors.bold(nameOf(work))}   ${work.files.exercise}`,
      `${failure ? colors.red(`✗ ${name}`) : `${colors.green('✓')} ${name}`}   (test ${at + 1} of ${tests.length})`,
      traceReport(trace, picked),
      failure && plain(failure.message),
      `Pick another test, call or round: npm run trace -- ${work.id} test 1 call 1 round 1`,
    ];
    console.log(blocks.filter(Boolean).join('\n\n'));
    return 0;
  } finally {
    runner.close();
  }
}
