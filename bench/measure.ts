import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { makeWorkshop } from '../tests/support/workshop.ts';

export type Workshop = ReturnType<typeof makeWorkshop>;

/** One row of the results. It is met when `value / against` is at most `most`. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  against: { name: string; value: number };
  most: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Takes each measurement in turn, round after round, so that all meet the same machine. */
export async function sideBySide<Name extends string>(
  rounds: number,
  measurements: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measurements) as Name[];
  const samples = names.map((): number[] => []);
  // Round 0 fills the caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, name] of names.entries()) {
      const value = await measurements[name](round);
      if (round > 0) samples[index].push(value);
    }
  }
  const medians = names.map((name, index) => [name, median(samples[index])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** The resident memory of a process and all that it has started, in MB. */
export function memoryOf(pid: number | undefined): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = rows.filter(([id]) => id === pid);
  for (const [parent] of family) family.push(...rows.filter((row) => row[1] === parent));
  return family.reduce((total, row) => total + row[2], 0) / 1024;
}

/** Times a command line from start to exit. Any other exit code than `expected` is an error. */
export async function timeCommand(
  line: string,
  cwd: string,
  expected = 0,
  onStart?: (pid: number | undefined) => void,
): Promise<number> {
  const began = performance.now();
  const command = spawn(line, { cwd, shell: true, stdio: 'ignore' });
  onStart?.(command.pid);
  const [code] = (await once(command, 'exit')) as [number];
  if (code !== expected) throw new Error(`"${line}" exited with ${code}, not ${expected}.`);
  return performance.now() - began;
}
