// Limits are counted, never timed, so a busy computer changes no verdict.
import { FaultError } from '../../rules/fault.ts';
import { look, looking, NOT_RUN, peek } from './look.ts';

/** Loop rounds and function calls allowed in one call of a hook. compile/prices.ts makes some cheaper. */
const MOST_ROUNDS = 3_000_000;
/** Calls of the usual size. A Worker in Chromium has the smallest stack, with room for 1,250. */
const DEEPEST = 1000;
/** Calls that are deeper than this may be a recursion that never ends, so none is cheap. */
const DEEPEST_CHEAP = 8;
/** This much work by a helper or a built-in function counts as one round. */
const UNITS_A_ROUND = 64;
const ROUNDS_A_PULSE = 100_000;

// The guard cannot tell code that would never end from code that is only long, so these claim neither.
export const TOO_DEEP =
  'The calls here go too deep, so they were stopped. If a function calls itself, check that it has a way to stop. To repeat something many times, use a loop instead: for (let i = 0; i < count; i++) { … }';
const TOO_LONG =
  'This loop ran too long, so it was stopped. Check that something inside it makes its condition false, or give it less to do.';
const TOO_OFTEN = 'This function ran too long, or was called too many times, so it was stopped.';

/** What compiled code calls, under this name. */
export const GUARD_NAME = '__guard';

/** Variables that compiled code has for its own use. */
export const SPARES = [`${GUARD_NAME}Owner`, `${GUARD_NAME}Value`];

export interface Probes {
  loop(line: number, price: number): void;
  /**
   * `size` is how many usual calls would fill as much of the stack.
   * Gives true if the function must return `notRun` at once: see look.ts.
   */
  enter(line: number, price: number, size: number): boolean;
  notRun: unknown;
  leave(size: number): void;
  /** Counts the work of going through a value, `cost` units an entry or `textCost` a character. */
  weigh<T>(value: T, cost: number, textCost?: number): T;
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
  /** What cheap rounds have saved. They still take time, so `effort` counts them in full. */
  private discount = 0;
  /** A file that was stopped once gets no more cheap rounds, so that each later test stops it sooner. */
  private wasStopped = false;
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
    return this.earlierRounds + this.rounds + this.discount + this.units / 4;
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
    loop: (line, price) => {
      this.line = line;
      this.loopRounds[line] = this.rounds;
      this.charge(price);
    },
    enter: (line, price, size) => {
      if (looking.isOn) return true;
      this.line = line;
      this.charge(this.depth > DEEPEST_CHEAP ? 1 : price);
      if (this.depth >= DEEPEST) throw this.trip(line, TOO_DEEP);
      this.depth += size;
      return false;
    },
    notRun: NOT_RUN,
    leave: (size) => void (this.depth -= size),
    weigh: (value, cost, textCost = cost) => {
      this.spend(typeof value === 'string' ? value.length * textCost : sizeOf(value) * cost);
      return value;
    },
    risk: (value, line) => {
      this.pulse(line, true);
      return value;
    },
  };

  private charge(price: number): void {
    const paid = this.wasStopped ? 1 : price;
    this.discount += 1 - paid;
    this.count(paid);
  }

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
    return line >= 0 ? this.trip(line, TOO_LONG) : this.trip(this.line, TOO_OFTEN);
  }

  private trip(line: number | undefined, message: string): FaultError {
    this.nextLook = 0;
    this.wasStopped = true;
    this.tripped = harden(new FaultError({ kind: 'runaway', file: this.file, line, message }));
    return this.tripped;
  }
}

function sizeOf(value: unknown): number {
  const count = (key: string): number => {
    const found = peek(value, key);
    return typeof found === 'number' ? found >>> 0 : 0;
  };
  if (Array.isArray(value)) return count('length');
  return look(() => value instanceof Set || value instanceof Map) ? count('size') * 8 : 0;
}
