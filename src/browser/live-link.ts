import { Stopped, Watchdog } from '../checker/watchdog.ts';
import { inventions } from '../course/inventions.ts';
import type { LiveSetup } from '../course/live.ts';
import type { Fault } from '../rules/fault.ts';
import type { Trace } from '../sandbox/trace/types.ts';
import { block } from './blocks.ts';
import {
  LiveHost,
  type LiveAnswer,
  type LiveJob,
  type LiveLog,
  type StudentCode,
  type Troubles,
} from './live-host.ts';
import { Signal } from './signal.ts';
import { workerOf } from './worker.ts';

const inPage = new LiveHost(() => {
  throw new Error("A student's code runs only in a Worker.");
});
let watchdog: Watchdog | undefined;
let lastId = 0;

/** The Worker takes a moment to start, so it can be started before it is needed. */
export function playWorker(): Watchdog {
  return (watchdog ??= new Watchdog(workerOf(block<string>('play'))));
}

/** One game, from the page's side. Its stage knows it as a `Remote`. */
export class LiveLink extends Signal {
  /** Missing until the game has opened. */
  view: object | undefined;
  troubles: Troubles = { todos: {} };
  /** The version of the code that the game has taken up. */
  codeName = '';
  isPaused = false;
  isHeld = false;
  isRecording = false;
  /** Of the step that is being worked on: its calls as of the last pause, and by line what it last logged. */
  trace: Trace | undefined;
  logs: Record<number, string> = {};
  private readonly featured: string | undefined;
  readonly id = ++lastId;
  private readonly address: Pick<LiveJob, 'id' | 'purpose'>;
  private readonly opening: LiveJob;
  private readonly isInWorker: boolean;
  private isOpen = false;
  private unanswered = 0;

  constructor(track: string, setup: LiveSetup, hasStudentCode: boolean) {
    super();
    this.address = { id: this.id, purpose: setup.playback ? 'playback' : 'live' };
    this.opening = { ...this.address, track, setup };
    this.isInWorker = hasStudentCode;
    this.featured = setup.featured;
    this.open();
  }

  get isBusy(): boolean {
    return this.unanswered > 0;
  }

  /** A game that was lost with its Worker starts again. */
  async takeCode(own: StudentCode, name: string): Promise<void> {
    this.open();
    Object.assign(this, { logs: {}, trace: undefined });
    await this.send({ ...this.address, own, codeName: name });
    this.codeName = name;
    this.tell();
  }

  call(name: string, ...args: unknown[]): Promise<unknown> {
    return this.isOpen ? this.send({ ...this.address, name, args }) : Promise.resolve();
  }

  notePause(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    if (this.isOpen) void this.send({ ...this.address, isLook: true });
  }

  private log({ words, flag, line }: LiveLog): void {
    console.log(words);
    if (line && flag === this.featured) this.logs = { ...this.logs, [line]: words };
  }

  private open(): void {
    this.isOpen = true;
    void this.send(this.opening);
  }

  private async send(job: LiveJob): Promise<unknown> {
    if (!this.isInWorker) return this.hear(inPage.answer(job));
    this.unanswered += 1;
    const recorded = this.isRecording ? this.featured : undefined;
    const invented =
      'setup' in job || 'own' in job ? inventions().map((it) => it.feature) : undefined;
    const answer = await playWorker()
      .run<LiveAnswer, LiveLog>(
        { ...job, recorded, wantsTrace: this.isPaused, inventions: invented },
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

  private hear({ value, changes, troubles, trace }: LiveAnswer): unknown {
    this.trace = trace ?? this.trace;
    if (changes && Object.keys(changes).length > 0) this.view = { ...this.view, ...changes };
    this.troubles = troubles ?? this.troubles;
    this.tell();
    return value;
  }
}
