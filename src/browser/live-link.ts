import { batch, computed, signal } from '@preact/signals';
import { Stopped, Watchdog } from '../checker/watchdog.ts';
import type { Catalogue } from '../course/catalogue.ts';
import { inventionsIn } from '../course/inventions.ts';
import type { LiveSetup } from '../course/live.ts';
import type { Fault } from '../rules/fault.ts';
import type { Feature } from '../rules/feature.ts';
import {
  LiveHost,
  type GameTrace,
  type LiveAnswer,
  type LiveJob,
  type LiveLog,
  type StudentCode,
  type Troubles,
} from './live-host.ts';
import { workerOfBlock } from './worker.ts';

const inPage = new LiveHost(() => {
  throw new Error("A student's code runs only in a Worker.");
});
let watchdog: Watchdog | undefined;
let lastId = 0;

/** The Worker takes a moment to start, so it can be started before it is needed. */
export function playWorker(): Watchdog {
  return (watchdog ??= new Watchdog(workerOfBlock('play')));
}

const inventedIn = (catalogue: Catalogue): Feature[] =>
  inventionsIn(catalogue).map(({ feature }) => feature);

/** One game, from the page's side. Its stage knows it as a `Remote`. */
export class LiveLink {
  readonly troubles = signal<Troubles>({ todos: {} });
  /** The version of the code that the game has taken up. */
  readonly codeName = signal('');
  readonly hasView = computed(() => Boolean(this.view));
  /** Of the step that is being worked on: its calls up to this pause, and by line what it last logged. */
  readonly trace = signal<GameTrace | undefined>(undefined);
  readonly logs = signal<Record<number, string>>({});
  isHeld = false;
  private readonly latestView = signal<object | undefined>(undefined);
  private readonly paused = signal(false);
  private readonly featured: string | undefined;
  readonly id = ++lastId;
  private readonly address: Pick<LiveJob, 'id' | 'purpose'>;
  private readonly opening: LiveJob;
  private readonly isInWorker: boolean;
  private isOpen = false;
  private unanswered = 0;
  private timeMs = 0;

  constructor(catalogue: Catalogue, track: string, setup: LiveSetup, hasStudentCode: boolean) {
    this.address = { id: this.id, purpose: setup.playback ? 'playback' : 'live' };
    this.opening = { ...this.address, track, setup, inventions: inventedIn(catalogue) };
    this.isInWorker = hasStudentCode;
    this.featured = setup.featured;
    this.open();
  }

  /** Missing until the game has opened. */
  get view(): object | undefined {
    return this.latestView.value;
  }

  get isPaused(): boolean {
    return this.paused.value;
  }

  get isBusy(): boolean {
    return this.unanswered > 0;
  }

  /** A game that was lost with its Worker starts again. */
  async takeCode(catalogue: Catalogue, code: StudentCode, codeName: string): Promise<void> {
    this.open();
    this.logs.value = {};
    this.trace.value = undefined;
    await this.send({ ...this.address, code, codeName, inventions: inventedIn(catalogue) });
    this.codeName.value = codeName;
  }

  call(name: string, ...args: unknown[]): Promise<unknown> {
    return this.isOpen ? this.send({ ...this.address, name, args }) : Promise.resolve();
  }

  notePause(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    batch(() => {
      this.paused.value = isPaused;
      if (!this.troubles.peek().fault) this.trace.value = undefined;
    });
    if (this.isOpen) void this.send({ ...this.address, isLook: true });
  }

  private log({ words, flag, line }: LiveLog): void {
    console.log(words);
    if (line && flag === this.featured) this.logs.value = { ...this.logs.value, [line]: words };
  }

  private open(): void {
    this.isOpen = true;
    void this.send(this.opening);
  }

  private async send(job: LiveJob): Promise<unknown> {
    if (!this.isInWorker) return this.hear(inPage.answer(job));
    this.unanswered += 1;
    const answer = await playWorker()
      .run<LiveAnswer, LiveLog>(
        { ...job, recorded: this.featured, wantsTrace: this.isPaused },
        (it) => this.log(it),
      )
      .catch((error: Error): LiveAnswer => {
        this.isOpen = false;
        const fault: Fault =
          error instanceof Stopped
            ? error.fault
            : { kind: 'error', message: `The game cannot go on: ${error.message}` };
        return { troubles: { fault, todos: {} } };
      });
    this.unanswered -= 1;
    return this.hear(answer);
  }

  private hear({ value, changes, troubles, trace, timeMs = this.timeMs }: LiveAnswer): unknown {
    batch(() => {
      // What the game before this one logged is out of date.
      if (timeMs < this.timeMs) this.logs.value = {};
      this.timeMs = timeMs;
      if (trace) this.trace.value = trace;
      if (changes && Object.keys(changes).length > 0)
        this.latestView.value = { ...this.latestView.peek(), ...changes };
      if (troubles) this.troubles.value = troubles;
    });
    return value;
  }
}
