import { written } from '../base/show-value.ts';

const LONGEST_LINE = 1000;

/** What `console.log` does in a student's file: it prints so many lines, then says that it stopped. */
export function cappedLog(
  print: (line: string) => void,
  mostLines: number,
): (values: unknown[]) => void {
  let count = 0;
  return (values) => {
    count += 1;
    if (count === mostLines + 1) print('… and more, which is not shown');
    if (count > mostLines) return;
    const words = values.map((value) => (typeof value === 'string' ? value : written(value, 4)));
    print(words.join(' ').slice(0, LONGEST_LINE));
  };
}
