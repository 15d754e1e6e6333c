// Students' code runs in a thread: a child process, or a Worker. The guard's counted limits stop
// nearly everything in there. This stops the rest, such as a runaway regex, from outside.
import { takingTurns } from '../base/in-turn.ts';
import type { Fault } from '../rules/fault.ts';
import type { Place } from '../sandbox/types.ts';
import type { ThreadMessage } from './thread.ts';

/** How long a thread may be silent. One that is starting has much to load first. */
const SILENCE_MS = { working: 3000, starting: 60_000 };
const LAST_CHANCE_MS = 1000;

const CLOSED = 'The checker was closed.';

export interface Thread {
  post(job: object): void;
  stop(): void;
}

export interface ThreadListener {
  onMessage(this: void, sent: ThreadMessage): void;
  onDeath(this: void, last: { isOutOfMemory: boolean; words: string }): void;
}

export type StartThread = (listener: ThreadListener) => Thread;

/** The thread was lost while a student's code was in it. */
export class Stopped extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

interface Running {
  onNote(note: never): void;
  resolve(result: never): void;
  reject(error: Error): void;
  /** Where a student's code last was. */
  place?: Place;
}

/** Runs jobs one at a time, in a thread that it keeps warm and replaces when it is lost. */
export class Watchdog {
  private readonly startThread: StartThread;
  private thread: Thread | undefined;
  private running: Running | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closings = 0;
  private readonly inTurn = takingTurns();

  constructor(startThread: StartThread) {
    this.startThread = startThread;
    this.thread = this.start();
  }

  run<Result, Note = never>(job: object, onNote: (note: Note) => void = () => {}): Promise<Result> {
    const { closings } = this;
    const begin = (): Promise<Result> =>
      new Promise((resolve, reject) => {
        if (closings !== this.closings) return reject(new Error(CLOSED));
        this.running = { onNote, resolve, reject };
        this.wait();
        (this.thread ??= this.start()).post(job);
      });
    return this.inTurn(begin);
  }

  /** Ends the thread, and the jobs that wait for it. A later job starts a new one. */
  close(): void {
    this.closings += 1;
    this.endThread()?.reject(new Error(CLOSED));
  }

  private endThread(): Running | undefined {
    this.thread?.stop();
    this.thread = undefined;
    return this.finish();
  }

  private start(): Thread {
    const thread = this.startThread({
      onMessage: (sent) => thread === this.thread && this.hear(sent),
      onDeath: ({ isOutOfMemory, words }) => {
        if (thread !== this.thread) return;
        const message =
          'This file used up all the memory, so it was stopped. Does a list keep growing?';
        if (isOutOfMemory) this.lose('runaway', message, words);
        else this.lose('timeout', 'The checker stopped while this code was running.', words);
      },
    });
    return thread;
  }

  private hear(sent: ThreadMessage): void {
    if (!this.running) return;
    for (const note of sent.notes ?? []) this.running.onNote(note as never);
    if ('result' in sent) return this.finish()?.resolve(sent.result as never);
    if ('error' in sent) return this.finish()?.reject(new Error(sent.error));
    this.running.place = sent.place ?? this.running.place;
    this.wait();
  }

  private wait(): void {
    clearTimeout(this.timer);
    const message = 'The code here ran for seconds without finishing, so it was stopped.';
    const giveUp = (): void => this.lose('timeout', message, 'It never answered.');
    // If this side was the one held up, as on a laptop that slept, reports may be waiting.
    const lastChance = (): void => void (this.timer = setTimeout(giveUp, LAST_CHANCE_MS));
    this.timer = setTimeout(lastChance, SILENCE_MS[this.running?.place ? 'working' : 'starting']);
  }

  private lose(kind: Fault['kind'], message: string, words: string): void {
    const running = this.endThread();
    const place = running?.place;
    running?.reject(place ? new Stopped({ kind, ...place, message }) : new Error(words));
  }

  private finish(): Running | undefined {
    const { running } = this;
    clearTimeout(this.timer);
    this.running = undefined;
    return running;
  }
}
