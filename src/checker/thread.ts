// The inside of a thread that a `Watchdog` looks after.
import type { Host } from '../sandbox/run/host.ts';
import type { Place } from '../sandbox/types.ts';

export type ThreadMessage =
  { place: Place } | { note: unknown } | { result: unknown } | { error: string };

const PULSE_MS = 250;

/** How a job speaks while it runs. */
export interface Channel<Note> {
  note(this: void, note: Note): void;
  pulse: NonNullable<Host['pulse']>;
}

/** Does one job, and reports how it went. */
export async function doJob<Note>(
  post: (message: ThreadMessage) => void,
  job: (channel: Channel<Note>) => unknown,
): Promise<void> {
  let told: (Place & { atMs: number }) | undefined;

  function pulse(place: Place, isRisky?: boolean): void {
    const atMs = performance.now();
    const hasMoved = place.file !== told?.file || place.line !== told.line;
    if (told && atMs - told.atMs < PULSE_MS && !(isRisky && hasMoved)) return;
    told = { ...place, atMs };
    post({ place });
  }

  try {
    post({ result: await job({ note: (note) => post({ note }), pulse }) });
  } catch (error) {
    post({ error: (error as Error).message });
  }
}
