// The inside of a thread that a `Watchdog` looks after.
import type { Host } from '../sandbox/run/host.ts';
import type { Place } from '../sandbox/types.ts';

export type ThreadMessage = { notes?: unknown[] } & (
  { place?: Place } | { result: unknown } | { error: string }
);

const PULSE_MS = 250;

/** How a job speaks while it runs. */
export interface Channel<Note> {
  note(this: void, note: Note): void;
  /**
   * Holds the notes back, to go with the result: a message costs as much as a short test does. If the
   * job turns out slow or risky, they are sent after all, and so is each later note.
   */
  holdNotes(this: void): void;
  pulse: NonNullable<Host['pulse']>;
}

/** Does one job, and reports how it went. */
export async function doJob<Note>(
  post: (message: ThreadMessage) => void,
  job: (channel: Channel<Note>) => unknown,
): Promise<void> {
  let told: { place: Place; atMs: number } | undefined;
  let held: Note[] | undefined;

  /** Sends a message, with all the notes that were held back. */
  function send(message: ThreadMessage): void {
    post(held ? { ...message, notes: held } : message);
    held = undefined;
  }

  const isPulseDue = (): boolean => !told || performance.now() - told.atMs >= PULSE_MS;

  function pulse(place: Place, isRisky?: boolean): void {
    const isNewRisk =
      isRisky && (held || place.file !== told?.place.file || place.line !== told.place.line);
    if (!isNewRisk && !isPulseDue()) return;
    // The first pulse says only that a student's code has begun.
    (told || isRisky ? send : post)({ place });
    told = { place, atMs: performance.now() };
  }

  function note(made: Note): void {
    if (!held) return post({ notes: [made] });
    held.push(made);
    if (told && isPulseDue()) send({});
  }

  try {
    send({ result: await job({ note, pulse, holdNotes: () => void (held = []) }) });
  } catch (error) {
    post({ error: (error as Error).message });
  }
}
