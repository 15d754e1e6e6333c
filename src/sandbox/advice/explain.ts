// Turns what went wrong in a student's file into words that say what to do.
import { didYouMean, likely } from '../../base/nearest.ts';
import type { Exercise } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import { GUARD_NAME } from '../run/guard.ts';
import type { Compiled } from '../types.ts';
import { unchangeable } from './at-run-time.ts';
import { put, spelling } from './fixes.ts';

/** What a file may import from. */
export function modulesOf(exercise: Exercise): string[] {
  const { name } = exercise.track;
  return exercise.holds === 'tests' ? [`#kit/${name}`, 'vitest', `#${name}`] : [`#${name}`];
}

export function importRefusal(name: string, exercise: Exercise): string {
  if (/(^|[\\/])solutions[\\/]/.test(name)) {
    return (
      'This imports from solutions/, so the work would not be yours. Your editor may have ' +
      'added the line for you: delete it.'
    );
  }
  const allowed = `only from '${modulesOf(exercise).join("' and '")}', not from '${name}'.`;
  return exercise.holds === 'tests'
    ? `A test can import ${allowed} It reaches the code by playing: gamesWith('${exercise.flag}').`
    : `An exercise can import ${allowed}`;
}

export function noSuchHelper(
  name: string,
  exercise: Exercise,
  module: object = exercise.track.module,
): string {
  const advice = didYouMean(name, Object.keys(module), 'The reference lists its helpers.');
  return `'${modulesOf(exercise)[0]}' has no ${name}. ${advice}`;
}

export function missingExport(
  name: string,
  others: string[],
  { lines, text }: Compiled,
): Omit<Fault, 'kind'> {
  const isWritten = Object.hasOwn(lines, name);
  const found = isWritten ? name : (likely(name, others) ?? others.at(0));
  let advice = `It should have a line that begins: export function ${name}(`;
  if (isWritten) advice = `Write export, and nothing else, in front of function ${name}.`;
  else if (found) advice = `It exports ${found}. Check the spelling and the capital letters.`;
  const message = `The game expected this file to export a function named ${name}. ${advice}`;
  const head = [...text.matchAll(/^(?:export )?(?:default )?function +([\w$]+)/gm)].find(
    (it) => it[1] === found,
  );
  const line = found && Object.hasOwn(lines, found) ? lines[found] : undefined;
  if (!head) return { line, message };
  const place = { from: head.index, to: head.index + head[0].length };
  return {
    line,
    ...place,
    message,
    fixes: [spelling(message, put(place, `export function ${name}`))],
  };
}

/** The one kind of error that is known by its wording. Each engine has its own. */
const FROZEN =
  /not extensible|read.?only|(Cannot|can't|Unable to) (redefine|delete|define)|non-configurable/i;

/** An error that `Watch` could not name, without the compiled code that an engine may quote. */
export function explain(message: string): string {
  if (FROZEN.test(message)) return unchangeable('This');
  return message.replaceAll(new RegExp(String.raw`\(*${GUARD_NAME}\S*`, 'g'), 'a value');
}
