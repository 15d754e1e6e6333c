import { Stopped, Watchdog } from '../checker/watchdog.ts';
import type { LiveSetup } from '../course/live.ts';
import type { Fault } from '../rules/fault.ts';
import { block } from './blocks.ts';
import {
  LiveHost,
  type LiveAnswer,
  type LiveJob,
  type OwnCode,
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
  readonly id = ++lastId;
  private readonly opening: LiveJob;
  private readonly isInWorker: boolean;
  private isOpen = false;
  private unanswered = 0;

  constructor(track: string, setup: LiveSetup, hasOwnCode: boolean) {
    super();
    this.opening = { id: this.id, track, setup };
    this.isInWorker = hasOwnCode;
    this.open();
  }

  get isBusy(): boolean {
    return this.unanswered > 0;
  }

  /** A game that was lost with its Worker starts again. */
  async takeCode(own: OwnCode, name: string): Promise<void> {
    if (!this.isOpen) this.open();
    await this.send({ id: this.id, own });
    this.codeName = name;
    this.tell();
  }

  call(name: string, ...args: unknown[]): Promise<unknown> {
    return this.isOpen ? this.send({ id: this.id, name, args }) : Promise.resolve();
  }

  private open(): void {
    this.isOpen = true;
    void this.send(this.opening);
  }

  private async send(job: LiveJob): Promise<unknown> {
    if (!this.isInWorker) return this.hear(inPage.answer(job));
    this.unanswered += 1;
    const answer = await playWorker()
      .run<LiveAnswer, string>(job, (words) => console.log(words))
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

  private hear({ value, changes, troubles }: LiveAnswer): unknown {
    if (changes && Object.keys(changes).length > 0) this.view = { ...this.view, ...changes };
    this.troubles = troubles ?? this.troubles;
    this.tell();
    return value;
  }
}
