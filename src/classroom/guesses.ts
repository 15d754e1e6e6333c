// Slows down the guessing of codes. Only wrong codes use up the allowance. Once it is gone, every code
// waits its turn to be looked at, right or wrong, or the wait itself would tell a guesser which is which.
// Addresses take turns, so a guesser delays a class that shares its address, and hardly anyone else.
import { STATUS } from '../workspace/class-protocol.ts';
import { LIMITS, Refusal } from './limits.ts';

const { atOnce, eachSecond, waitingAtAddress, waitingInAll } = LIMITS.guesses;

export class Guesses {
  private allowance = atOnce;
  private waiting = 0;
  /** By address. The address whose turn is next comes first. */
  private readonly lines = new Map<string, (() => void)[]>();

  constructor() {
    setInterval(() => {
      this.allowance = Math.min(this.allowance + 1, atOnce);
      this.takeTurns();
    }, 1000 / eachSecond).unref();
  }

  /** Calls `look` in its turn. That gives what the code opens, or `undefined` for a wrong code. */
  async judge<Found>(address: string, look: () => Found | undefined): Promise<Found | undefined> {
    const line = this.lines.get(address) ?? [];
    if (line.length >= waitingAtAddress || this.waiting >= waitingInAll)
      throw new Refusal(STATUS.tooFast, 'Many wrong codes are being tried. Wait a moment.');
    return new Promise((resolve) => {
      line.push(() => {
        const found = look();
        if (found === undefined) this.allowance--;
        resolve(found);
      });
      this.lines.set(address, line);
      this.waiting++;
      this.takeTurns();
    });
  }

  private takeTurns(): void {
    // A Map's loop also reaches the entries that are put back at its end.
    for (const [address, line] of this.lines) {
      if (this.allowance < 1) return;
      this.waiting--;
      line.shift()?.();
      this.lines.delete(address);
      if (line.length > 0) this.lines.set(address, line);
    }
  }
}
