import { InputError } from '../../base/input-error.ts';
import type { Runner } from '../../checker/runner.ts';
import type { Verdict } from '../../checker/verdict.ts';
import type { Work } from '../../course/work.ts';
import { bugsOf } from '../../kinds/hunt/bugs.ts';
import { huntOf, hunts, type Hunt } from '../../kinds/hunt/hunts.ts';
import { openBug, whyHidden } from '../../kinds/repair/kind.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { checkExercise, starterOf } from '../../workspace/files.ts';
import { checkAndReport } from '../check-steps.ts';
import { oneNamed } from '../words.ts';

const BUG = /\s+bug ?(\d+)$/i;

async function openRepair(hunt: Hunt, number: number, runner: Runner): Promise<Work> {
  const { step } = hunt;
  const { length } = bugsOf(disk, step);
  if (number < 1 || number > length) throw new InputError(`${hunt.id} has bugs 1 to ${length}.`);
  const check = (it: Work): Promise<Verdict> => checkExercise(disk, runner, it);
  const why = whyHidden(number, await check(hunt), await check(step));
  if (why) throw new InputError(why);
  const repair = openBug(disk, hunt, number);
  console.log(`Bug ${number} is in ${repair.files.exercise}. Repair it there.`);
  console.log(`Check it again with: npm test -- ${repair.id}\n`);
  return repair;
}

/** Runs a step's hunt or, with `bug 2` after the step, opens that bug for repair. */
export async function run(words: string[]): Promise<number> {
  const typed = words.join(' ');
  const bug = BUG.exec(typed)?.[1];
  const named = oneNamed('hunt', typed.replace(BUG, '').split(' ').filter(Boolean));
  const hunt = huntOf(named.step ?? named);
  if (!hunt) {
    const ids = hunts.map(({ step }) => step.id);
    throw new InputError(`${named.id} has no hunt. These have one: ${ids.join(', ')}.`);
  }
  if (disk.sizeOf(hunt.files.exercise) === undefined) {
    disk.write(hunt.files.exercise, starterOf(disk, hunt));
    console.log(`Wrote ${hunt.files.exercise}. Add your examples to it, and run this again.\n`);
  }
  const runner = createRunner();
  try {
    const work = bug ? await openRepair(hunt, Number(bug), runner) : hunt;
    const { verdict, report } = await checkAndReport(runner, work);
    console.log(report);
    return verdict.status === 'passed' ? 0 : 1;
  } finally {
    runner.close();
  }
}
