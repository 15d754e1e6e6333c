import { readdirSync } from 'node:fs';
import path from 'node:path';
import { load } from '../../bin/load-typescript.js';
import { InputError, quote } from '../base/input-error.ts';
import { didYouMean } from '../base/nearest.ts';
import { disk } from '../node/disk.ts';
import { inProject } from '../node/project.ts';
import { isHandout } from '../workspace/handout-starters.ts';

/** Each file in `commands/` exports one of these as `run`. It gives the exit code. */
export type Command = (words: string[]) => number | Promise<number>;

const COMMANDS = path.join(import.meta.dirname, 'commands');

function prepareHandout(): void {
  if (!isHandout(disk)) return;
  const { layOutStarters } = load(
    inProject('src/node/lay-out-starters.ts'),
  ) as typeof import('../node/lay-out-starters.ts');
  for (const line of layOutStarters(disk)) console.error(line);
}

export async function main([name = '', ...words]: string[]): Promise<number> {
  // A reader such as `head` may stop listening before the output ends.
  process.stdout.on('error', () => {});
  try {
    const names = readdirSync(COMMANDS).map((file) => path.basename(file, '.ts'));
    if (!names.includes(name)) {
      const guess = name && `There is no command ${quote(name)}. ${didYouMean(name, names, '')}\n`;
      throw new InputError(`${guess}The commands are: ${names.join(', ')}.`);
    }
    prepareHandout();
    const { run } = load(path.join(COMMANDS, `${name}.ts`)) as { run: Command };
    return await run(words);
  } catch (error) {
    const isFileTrouble = error instanceof Error && 'syscall' in error;
    if (!(error instanceof InputError || isFileTrouble)) throw error;
    console.error(error.message);
    return 2;
  }
}
