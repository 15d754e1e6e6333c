import type { Step } from '../../course/catalogue.ts';
import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { checkExercise, isHandout, readExercise } from '../../workspace/files.ts';
import { bugHint, readLesson, revealHint } from '../../workspace/hints.ts';
import { hasSolution } from '../../workspace/solution-diff.ts';
import { colors, nameOf } from '../report.ts';
import { oneStep } from '../words.ts';

/** Markdown as it reads best in a terminal: code indented, and no fences or stars. */
function plain(markdown: string): string {
  return markdown
    .replaceAll(/^```\w*\n([\s\S]*?)\n```$/gm, (_all, code: string) =>
      code.replaceAll(/^/gm, '    '),
    )
    .replaceAll(/\*\*(\w[^*]*)\*\*/g, '$1');
}

/** About the first bug that is still free. */
async function huntHint(hunt: Step): Promise<string> {
  const runner = createRunner();
  const checked = checkExercise(disk, runner, hunt, readExercise(disk, hunt));
  const { catches = [] } = await checked.finally(() => runner.close());
  const number = catches.indexOf(null) + 1;
  return number ? bugHint(disk, hunt.of as Step, number) : 'Every bug is caught.';
}

export async function run(words: string[]): Promise<number> {
  const step = oneStep('hint', words);
  if (step.kind === 'hunt') {
    console.log(await huntHint(step));
    return 0;
  }
  const before = readLesson(disk, step).shown;
  const { hints, shown } = revealHint(disk, step);
  // With none left to reveal, they are all shown again.
  const first = shown === before ? 0 : before;
  for (let index = first; index < shown; index++) {
    console.log(`${colors.bold(`Hint ${index + 1} of ${hints.length}`)} for ${nameOf(step)}\n`);
    console.log(`${plain(hints[index])}\n`);
  }
  if (shown < hints.length) console.log(`For the next hint: npm run hint -- ${step.id}`);
  else if (isHandout(disk) || !hasSolution(step))
    console.log('There are no more hints. Ask your instructor.');
  else console.log(`There are no more hints. To see the solution: npm run diff -- ${step.id}`);
  return 0;
}
