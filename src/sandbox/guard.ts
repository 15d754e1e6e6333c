import { FaultError } from '../rules/fault.ts';

/** Loop rounds and function calls allowed in one call of a hook. */
const MOST_ROUNDS = 3_000_000;
/** A loop full of slow helpers would take minutes to use up its rounds, so time counts too. */
const MOST_MS = 1000;
const ROUNDS_PER_READING = 32;
/** One reading of the clock counts for no more than this, so a breakpoint cannot trip the guard. */
const LONGEST_READING_MS = 100;

export interface LoopGuard {
  /** Compiled into each loop and function of an exercise. */
  round(this: void, line: number, isLoop?: boolean): void;
  /** Starts the count again. */
  reset(): void;
  /** The line that ran last. */
  line: number | undefined;
}

export function createLoopGuard(file: string): LoopGuard {
  let rounds = 0;
  let spentMs = 0;
  let readAt = 0;
  let loopRounds: number[] = [];

  const guard: LoopGuard = {
    line: undefined,
    reset() {
      rounds = 0;
      spentMs = 0;
      loopRounds = [];
    },
    round(line, isLoop) {
      guard.line = line;
      rounds += 1;
      if (isLoop) loopRounds[line] = rounds;
      if (rounds % ROUNDS_PER_READING === 0) {
        const now = performance.now();
        if (rounds > ROUNDS_PER_READING) spentMs += Math.min(now - readAt, LONGEST_READING_MS);
        readAt = now;
      }
      if (rounds > MOST_ROUNDS || spentMs > MOST_MS) throw runaway(line);
    },
  };

  /** Blames the first loop in the file that is still going round, not one that it runs inside it. */
  function runaway(line: number): FaultError {
    const loopLine = loopRounds.findIndex((lastRound) => lastRound > rounds / 2);
    return new FaultError({
      kind: 'runaway',
      file,
      line: loopLine >= 0 ? loopLine : line,
      message:
        loopLine >= 0
          ? 'This loop never ends. Check that something inside it makes its condition false.'
          : 'This function keeps being called and never finishes.',
    });
  }

  return guard;
}
