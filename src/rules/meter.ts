// One call of a helper can do the work of a long loop. Helpers report that work, so that the loop
// guard can count it and needs no clock.

export type Meter = (units: number) => void;

let meter: Meter | undefined;

/** A unit is about the work of looking at one entry of a list. */
export function spend(units: number): void {
  meter?.(units);
}

/** Returns the meter that was there, to be put back afterwards. */
export function swapMeter(next: Meter | undefined): Meter | undefined {
  const before = meter;
  meter = next;
  return before;
}
