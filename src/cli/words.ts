import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import { catalogueWith, steps } from '../course/catalogue.ts';
import { inventionsIn } from '../course/inventions.ts';
import { withPath } from '../course/path.ts';
import { allNamed, findWork } from '../course/step-names.ts';
import type { Work } from '../course/work.ts';
import { disk } from '../node/disk.ts';
import { settingsOrUsual } from '../workspace/files.ts';
import { catalogueIn, extrasIn, misnamedIn } from '../workspace/kinds.ts';

/** The steps and other work that the words name. */
export function workNamed(words: string[], others: string[] = []): Work[] {
  for (const line of misnamedIn(disk)) console.error(line);
  // Listing all the work reads every warm-up, which a command about one step can do without.
  const find = (name: string): Work | undefined =>
    steps.find(({ id }) => id === name) ??
    findWork(withPath(catalogueIn(disk), settingsOrUsual(disk)), name);
  const invented = inventionsIn(catalogueWith(extrasIn(disk))).map(({ flag }) => flag);
  return allNamed(words, find, [...others, ...invented]);
}

/** The work that the words single out. `all` singles out none. */
export function workPicked(words: string[]): Work[] {
  return words.join().toLowerCase() === 'all' ? [] : workNamed(words);
}

/** The one piece of work that a command such as `hint` was given. */
export function oneNamed(command: string, words: string[]): Work {
  const named = workPicked(words);
  if (named.length === 1) return named[0];
  throw new InputError(`Name one step, like this: npm run ${command} -- step3`);
}

/** A path as its user meant it. npm runs scripts in the project's root, wherever they stood. */
export function typedPath(typed: string): string {
  // On Windows, "C:\My class\" arrives without its last backslash, and with its last quote.
  const whole = path.resolve(process.env.INIT_CWD ?? '.', typed);
  return existsSync(whole) ? whole : whole.replace(/"$/, '');
}
