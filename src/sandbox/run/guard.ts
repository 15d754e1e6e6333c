// Limits are counted, never timed, so a busy computer changes no verdict.
import { FaultError } from '../../rules/fault.ts';

/** Loop rounds and function calls allowed in one call of a hook. */
const MOST_ROUNDS = 3_000_000;
/** Calls of the usual size. A Worker in Chromium has the smallest stack, with room for 1,250. */
const DEEPEST = 1000;
/** This much work by a helper or a built-in function counts as one round. */
const UNITS_A_ROUND = 64;
const ROUNDS_A_PULSE = 100_000;

export const ENDLESS_RECURSION = 'This function calls itself without end.';

/** What compiled code calls, under this name. */
export const GUARD_NAME = '__guard';

/** Variables that compiled code has for its own use. */
export const SPARES = [`${GUARD_NAME}Owner`, `${GUARD_NAME}Value`];

export interface Probes {
  loop(line: number): void;
  /** `size` is how many usual calls would fill as much of the stack. */
  enter(line: number, size: number): void;
  leave(size: number): void;
  /** Counts the work of going through a value, `cost` units an entry. */
  weigh<T>(value: T, cost: number): T;
  /** A regular expression cannot be stopped from inside, but its line can be told beforehand. */
  risk<T>(value: T, line: number): T;
}

/** Shows that the code is still going. `isRisky` says that it may never be heard from again. */
export type Pulse = (line: number | undefined, isRisky?: boolean) => void;

export class Guard {
  /** The line of the loop or function that ran last. */
  private line: number | undefined;
  /** Set once this call is past a limit. It stays, whatever the code catches. */
  tripped: FaultError | undefined;
  private rounds = 0;
  private depth = 0;
  private nextLook = 0;
  private earlierRounds = 0;
  private units = 0;
  /** By line: the count when the loop there last went round. */
  private loopRounds: number[] = [];
  private readonly file: string;
  private readonly pulse: Pulse;

  constructor(file: string, pulse: Pulse) {
    this.file = file;
    this.pulse = pulse;
  }

  /** All the work since the file was loaded, in rounds. It follows time roughly, yet is counted. */
  get effort(): number {
    return this.earlierRounds + this.rounds + this.units / 4;
  }

  /** Starts the count again, for a new call from the game. */
  reset(): void {
    this.earlierRounds += this.rounds;
    this.rounds = this.depth = 0;
    this.nextLook = ROUNDS_A_PULSE;
    this.loopRounds = [];
    this.tripped = undefined;
  }

  readonly spend = (units: number): void => {
    this.units += units;
    this.count(units / UNITS_A_ROUND);
  };

  readonly probes: Probes = {
    loop: (line) => {
      this.line = line;
      this.loopRounds[line] = this.rounds;
      this.count(1);
    },
    enter: (line, size) => {
      this.line = line;
      this.count(1);
      if (this.depth >= DEEPEST) throw this.trip(line, ENDLESS_RECURSION);
      this.depth += size;
    },
    leave: (size) => void (this.depth -= size),
    weigh: (value, cost) => {
      this.spend(sizeOf(value) * cost);
      return value;
    },
    risk: (value, line) => {
      this.pulse(line, true);
      return value;
    },
  };

  private count(rounds: number): void {
    this.rounds += rounds;
    if (this.rounds < this.nextLook) return;
    if (this.tripped) throw this.tripped;
    if (this.rounds > MOST_ROUNDS) throw this.runaway();
    this.nextLook = Math.min(this.rounds + ROUNDS_A_PULSE, MOST_ROUNDS);
    this.pulse(this.line);
  }

  /** Blames the first loop in the file that is still going round, not one that it runs inside it. */
  private runaway(): FaultError {
    const line = this.loopRounds.findIndex((lastRound) => lastRound > MOST_ROUNDS / 2);
    return line >= 0
      ? this.trip(
          line,
          'This loop never ends. Check that something inside it makes its condition false.',
        )
      : this.trip(this.line, 'This function keeps being called and never finishes.');
  }

  private trip(line: number | undefined, message: string): FaultError {
    this.nextLook = 0;
    this.tripped = harden(new FaultError({ kind: 'runaway', file: this.file, line, message }));
    return this.tripped;
  }
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return Number(value.length) >>> 0;
  return value instanceof Set || value instanceof Map ? (Number(value.size) >>> 0) * 8 : 0;
}
