import { disk } from '../../node/disk.ts';
import { createRunner } from '../../node/runner.ts';
import { checkExercise } from '../../workspace/files.ts';
import { isHandout } from '../../workspace/handout-starters.ts';
import { readLesson, revealHint } from '../../workspace/hints.ts';
import { inTerminalOf } from '../kinds.ts';
import { colors, nameOf } from '../report.ts';
import { oneNamed } from '../words.ts';

/** Markdown as it reads best in a terminal: code indented, and no fences or stars. */
function plain(markdown: string): string {
  return markdown
    .replaceAll(/^```\w*\n([\s\S]*?)\n```$/gm, (_all, code: string) =>
      code.replaceAll(/^/gm, '    '),
    )
    .replaceAll(/\*\*(\w[^*]*)\*\*/g, '$1');
}

export async function run(words: string[]): Promise<number> {
  const work = oneNamed('hint', words);
  const inTerminal = inTerminalOf(work);
  if (inTerminal.hint) {
    const runner = createRunner();
    const verdict = await checkExercise(disk, runner, work).finally(() => runner.close());
    console.log(inTerminal.hint(work, verdict));
    return 0;
  }
  const before = readLesson(disk, work).shown;
  const { hints, shown } = revealHint(disk, work);
  // With none left to reveal, they are all shown again.
  const first = shown === before ? 0 : before;
  for (let index = first; index < shown; index++) {
    console.log(`${colors.bold(`Hint ${index + 1} of ${hints.length}`)} for ${nameOf(work)}\n`);
    console.log(`${plain(hints[index])}\n`);
  }
  if (shown < hints.length) console.log(`For the next hint: npm run hint -- ${work.id}`);
  else if (isHandout(disk) || !work.files.solution)
    console.log('There are no more hints. Ask your instructor.');
  else console.log(`There are no more hints. To see the solution: npm run diff -- ${work.id}`);
  return 0;
}
