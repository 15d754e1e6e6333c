import { createInterface } from 'node:readline/promises';
import { disk } from '../../node/disk.ts';
import { checkDiffIsOn, solutionDiff } from '../../workspace/solution-diff.ts';
import { colors } from '../report.ts';
import { oneNamed } from '../words.ts';

async function confirms(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await prompt.question(question).catch(() => '');
  prompt.close();
  return /^\s*y/i.test(answer);
}

export async function run(words: string[]): Promise<number> {
  checkDiffIsOn(disk);
  const work = oneNamed('diff', words);
  const lines = solutionDiff(disk, work);
  const question = `This shows the solution to ${work.id}. Go on? (y/n) `;
  if (process.stdin.isTTY && process.stdout.isTTY && !(await confirms(question))) return 0;
  if (lines.every(({ side }) => side === 'both')) {
    console.log(`${work.files.exercise} is the same as the solution.`);
    return 0;
  }
  console.log(
    `${colors.red(`- only in ${work.files.exercise}`)}\n${colors.green('+ only in the solution')}\n`,
  );
  for (const { side, text } of lines) {
    if (side === 'both') console.log(`  ${text}`);
    else console.log(side === 'yours' ? colors.red(`- ${text}`) : colors.green(`+ ${text}`));
  }
  console.log(
    '\nYour file is unchanged. An answer can differ from the solution and still be right.',
  );
  return 0;
}
