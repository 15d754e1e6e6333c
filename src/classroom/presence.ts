// Where one student is, how long they have been there, and whether they want help. None of it is a mark.
import * as v from 'valibot';
import { takingTurns } from '../base/in-turn.ts';
import { InputError } from '../base/input-error.ts';
import { version } from '../base/json.ts';
import { LONGEST_FAILURE, type Place, type Seen } from '../workspace/class-protocol.ts';
import type { Folder } from './folder.ts';
import { LIMITS } from './limits.ts';

const MINUTE = 60_000;
/** A browser lets a tab that is out of sight report only once a minute. */
const AWAY_MS = 75_000;
/** A student who comes back after this long has begun another lesson. */
const BREAK_MS = 30 * MINUTE;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000));

export const placeSchema = v.object({
  work: v.pipe(v.string(), v.regex(/^[\w.-]{1,100}$/)),
  status: v.picklist(['passed', 'failed', 'not-started']),
  passed: count,
  failure: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_FAILURE))),
  solved: count,
});

/** Times are in milliseconds since 1970. */
const schema = v.object({
  version: version(1),
  place: v.optional(placeSchema),
  /** For each piece of work, the most tests that have passed. */
  best: v.array(v.tuple([v.string(), count])),
  furtherAt: v.number(),
  seenAt: v.number(),
  help: v.optional(v.object({ askedAt: v.number(), helper: v.optional(v.string()) })),
});

type State = v.InferOutput<typeof schema>;

export const minutesSince = (time: number): number =>
  Math.max(0, Math.floor((Date.now() - time) / MINUTE));

export class Presence {
  private state: State = { version: 1, best: [], furtherAt: Date.now(), seenAt: 0 };
  private hasLeft = false;
  private storedAt = 0;
  private readonly folder: Folder;
  private readonly file: string;
  private readonly inTurn = takingTurns();

  constructor(folder: Folder, home: string) {
    this.folder = folder;
    this.file = `${home}/.place.json`;
  }

  /** A damaged file loses no work, and the student's page soon says again where it is. */
  async read(): Promise<void> {
    try {
      this.state = (await this.folder.readRecord(this.file, schema)) ?? this.state;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  get work(): string | undefined {
    return this.state.place?.work;
  }

  get help(): State['help'] {
    return this.isOnBreak ? undefined : this.state.help;
  }

  get seen(): Pick<Seen, 'isAway' | 'place' | 'sinceFurther'> {
    const { place, furtherAt, seenAt } = this.state;
    const isAway = this.hasLeft || Date.now() - seenAt > AWAY_MS;
    return { place, sinceFurther: minutesSince(furtherAt), ...(isAway && { isAway }) };
  }

  /** The student's page has been heard from. */
  async hear(place?: Place): Promise<void> {
    const { state } = this;
    const now = Date.now();
    if (this.isOnBreak) Object.assign(state, { furtherAt: now, help: undefined });
    const hasMoved = place && (this.noteProgress(place) || place.work !== this.work);
    Object.assign(state, { seenAt: now, place: place ?? state.place });
    this.hasLeft = false;
    // A full disk must not stop a page from reading the student's work.
    if (hasMoved || now - this.storedAt > 5 * MINUTE) await this.store().catch(() => {});
  }

  async setHelp(help: State['help']): Promise<void> {
    this.state.help = help;
    await this.store().catch(() => {});
  }

  leave(): Promise<void> {
    this.hasLeft = true;
    return this.setHelp(undefined);
  }

  private get isOnBreak(): boolean {
    return Date.now() - this.state.seenAt > BREAK_MS;
  }

  /** The tests that a starter passes are no progress, and nor is passing again what has passed before. */
  private noteProgress({ work, status, passed }: Place): boolean {
    const best = new Map(this.state.best);
    if (passed <= (best.get(work) ?? 0)) return false;
    this.state.best = [...best.set(work, passed)].slice(-LIMITS.work.files);
    if (status !== 'not-started') this.state.furtherAt = Date.now();
    return true;
  }

  private store(): Promise<void> {
    this.storedAt = Date.now();
    return this.inTurn(() => this.folder.writeRecord(this.file, this.state));
  }
}
