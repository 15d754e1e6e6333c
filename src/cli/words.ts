import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../base/input-error.ts';
import type { Step } from '../course/catalogue.ts';
import { findWork, knowExtras } from '../course/inventions.ts';
import { stepsNamed } from '../course/step-names.ts';
import { disk } from '../node/disk.ts';
import { extrasIn, misnamedIn } from '../kinds/invention/inventing.ts';

/** The steps, hunts and inventions that the words name. */
export function workNamed(words: string[], others?: string[]): Step[] {
  knowExtras(extrasIn(disk));
  for (const line of misnamedIn(disk)) console.error(line);
  return stepsNamed(words, others, findWork);
}

/** Those that the words single out. `all` singles out none. */
export function stepsPicked(words: string[]): Step[] {
  return words.join().toLowerCase() === 'all' ? [] : workNamed(words);
}

/** The one step that a command such as `hint` was given. */
export function oneStep(command: string, words: string[]): Step {
  const named = stepsPicked(words);
  if (named.length === 1) return named[0];
  throw new InputError(`Name one step, like this: npm run ${command} -- step3`);
}

/** A path as its user meant it. npm runs scripts in the project's root, wherever they stood. */
export function typedPath(typed: string): string {
  // On Windows, "C:\My class\" arrives without its last backslash, and with its last quote.
  const whole = path.resolve(process.env.INIT_CWD ?? '.', typed);
  return existsSync(whole) ? whole : whole.replace(/"$/, '');
}
