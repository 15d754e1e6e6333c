import { written } from '../../base/show-value.ts';
import type { Log } from '../types.ts';
import { look } from './look.ts';

const LONGEST_LINE = 1000;

export function loggedText(values: unknown[]): string {
  const words = values.map((value) =>
    typeof value === 'string' ? value : (look(() => written(value, 4)) ?? 'an object'),
  );
  return words.join(' ').slice(0, LONGEST_LINE);
}

/** What `console.log` does in a student's file: it prints so many lines, then says that it stopped. */
export function cappedLog(print: (words: string, line?: number) => void, mostLines: number): Log {
  let count = 0;
  return (values, line) => {
    count += 1;
    if (count === mostLines + 1) print('… and more, which is not shown');
    if (count <= mostLines) print(loggedText(values), line);
  };
}
