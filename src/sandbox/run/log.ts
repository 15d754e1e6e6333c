import { written } from '../../base/show-value.ts';
import type { Log } from '../types.ts';
import { look } from './look.ts';

const LONGEST_LINE = 1000;

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (look(() => written(value, 4)) ?? 'an object');

/** What each `%` code makes of its value, as in a browser's console. A style has no words. */
const FORMATS: Record<string, (value: unknown) => string> = {
  s: asText,
  d: (value) => String(parseInt(asText(value))),
  i: (value) => String(parseInt(asText(value))),
  f: (value) => String(parseFloat(asText(value))),
  o: asText,
  O: asText,
  c: () => '',
};

export function loggedText(values: unknown[]): string {
  const [first, ...rest] = values;
  const fillIn = (code: string, letter: string): string => {
    if (letter === '%') return letter;
    return rest.length > 0 ? FORMATS[letter](rest.shift()) : code;
  };
  if (typeof first !== 'string' || rest.length === 0)
    return values.map(asText).join(' ').slice(0, LONGEST_LINE);
  const start = first.slice(0, LONGEST_LINE).replaceAll(/%([sdifoOc%])/g, fillIn);
  return [start, ...rest.map(asText)].join(' ').slice(0, LONGEST_LINE);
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
