// Turns what went wrong in a student's file into words that say what to do.
import { distance } from 'fastest-levenshtein';
import { nearest } from '../base/nearest.ts';
import type { Step } from '../course/catalogue.ts';
import { GUARD_NAME } from './guard.ts';

export function importRefusal(name: string, trackName: string): string {
  return /(^|[\\/])solutions[\\/]/.test(name)
    ? 'This imports from solutions/, so the work would not be yours. Your editor may have ' +
        'added the line for you: delete it.'
    : `An exercise can import only from '#${trackName}', not from '${name}'.`;
}

export function noSuchHelper(name: string, { track }: Step): string {
  const guess = nearest(name, Object.keys(track.module));
  return `'#${track.name}' has no ${name}. Did you mean ${guess}?`;
}

export function missingExport(
  name: string,
  others: string[],
  lines: Record<string, number>,
): { message: string; line?: number } {
  const found = others.length > 0 ? nearest(name, others) : undefined;
  let advice = `It should have a line that begins: export function ${name}(`;
  if (Object.hasOwn(lines, name))
    advice = `Write export, and nothing else, in front of function ${name}.`;
  else if (found) advice = `It exports ${found}. Check the spelling and the capital letters.`;
  return {
    line: lines[name] ?? (found && Object.hasOwn(lines, found) ? lines[found] : undefined),
    message: `The game expected this file to export a function named ${name}. ${advice}`,
  };
}

const FROZEN = /object is not extensible|read.?only|Cannot (redefine|delete|define) property/i;

/** Adds to JavaScript's commonest complaints what a beginner can do about them. */
export function explain(message: string, { track }: Step): string {
  const unknown = /^(\w+) is not defined/.exec(message)?.[1];
  if (unknown && Object.hasOwn(track.module, unknown)) {
    return `${message}. Add it to the import at the top: import { ${unknown} } from '#${track.name}';`;
  }
  const meant = ['true', 'false', 'undefined', 'Math'].find(
    (word) =>
      unknown && distance(unknown.toLowerCase(), word.toLowerCase()) <= Number(word !== 'Math'),
  );
  if (meant) return `${message}. Did you mean ${meant}?`;
  if (unknown) {
    return (
      `${message}. Check its spelling. Text needs quotes: '${unknown}'. A new name needs const ` +
      'or let in front, and a part of something needs its whole path, as in game.level.'
    );
  }
  const property = /^Cannot read properties of undefined \(reading '(\w+)'\)/.exec(message)?.[1];
  if (property) {
    return `the value in front of .${property} is undefined. Is it past the end of a list, or misspelt?`;
  }
  if (message.startsWith('Assignment to constant')) {
    return 'a const cannot be given a new value. Declare it with let instead.';
  }
  if (FROZEN.test(message)) {
    return (
      `${message.replace(/ of (function|object) '.*/s, '')}. What all code shares, such as Array.prototype or a list that you import, ` +
      'cannot be changed. Write a function of your own, or change a copy.'
    );
  }
  // The engine quotes the code as it was compiled.
  const guarded = new RegExp(String.raw`^${GUARD_NAME}\.\w+\(\.\.\.\)(\.\w+) is not a function`);
  const method = guarded.exec(message)?.[1];
  if (method) return `the value in front of ${method} has no such function. Is it a list?`;
  return message.replaceAll(new RegExp(String.raw`${GUARD_NAME}\.\w+(\(\.\.\.\))?`, 'g'), 'this');
}
