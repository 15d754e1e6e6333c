// Holds the game in play: in a Worker if a student's code is in it, and otherwise in the page.
import type { Step } from '../course/catalogue.ts';
import type { LiveGame, LiveSetup, OpenLive } from '../course/live.ts';
import { solutionOf } from '../course/parts.ts';
import { FaultError, type Fault } from '../rules/fault.ts';
import type { Feature } from '../rules/feature.ts';
import type { Part } from '../rules/hook-set.ts';
import type { Trace } from '../sandbox/trace/types.ts';
import type { Compiled } from '../sandbox/types.ts';

const games = import.meta.glob<{ openLive: OpenLive }>('../*/play/live.ts', { eager: true });

/** By flag. `null` is a step that is not written yet, which the game plays without. */
export type StudentCode = Record<string, Compiled | null>;

/** One game is kept for each purpose, so a live game can wait while a scenario is played back. */
export type Purpose = 'live' | 'playback';

/** `recorded` is the flag of the step whose calls are kept. A look does nothing but ask for news. */
export type LiveJob = {
  id: number;
  purpose: Purpose;
  recorded?: string;
  wantsTrace?: boolean;
  inventions?: Feature[];
} & (
  | { isLook: true }
  | { track: string; setup: LiveSetup }
  | { own: StudentCode; codeName: string }
  | { name: string; args: unknown[] }
);

/** What has gone wrong with the code that is playing. */
export interface Troubles {
  fault?: Fault;
  /** By flag. */
  todos: Record<string, Fault>;
}

export interface LiveLog {
  words: string;
  flag: string;
  line?: number;
}

export interface LiveAnswer {
  value?: unknown;
  changes?: object;
  /** Only when there is news. */
  troubles?: Troubles;
  trace?: Trace;
}

type Load = (step: Step, compiled: Compiled) => Part;

class HostedGame {
  readonly id: number;
  private readonly game: LiveGame;
  private codeName: string | undefined;
  private troubles: Troubles = { todos: {} };

  constructor(id: number, track: string, setup: LiveSetup) {
    this.id = id;
    this.game = games[`../${track}/play/live.ts`].openLive(setup, (error) => this.fail(error));
  }

  answer(job: LiveJob, load: Load): LiveAnswer {
    const { game, troubles: before } = this;
    let value: unknown;
    try {
      if ('own' in job && job.codeName !== this.codeName) {
        this.codeName = job.codeName;
        this.takeCode(job.own, load);
      }
      if ('name' in job) {
        value = Reflect.apply(Reflect.get(game, job.name) as () => unknown, game, job.args);
      }
    } catch (error) {
      this.fail(error);
    }
    return {
      value,
      changes: game.changes(),
      ...(this.troubles !== before && { troubles: this.troubles }),
    };
  }

  private takeCode(own: StudentCode, load: Load): void {
    this.troubles = { todos: {} };
    const parts = new Map<Step, Part | undefined>();
    const codeFor = (step: Step): Part | undefined => {
      const compiled = own[step.flag];
      if (!Object.hasOwn(own, step.flag)) return solutionOf(step);
      if (compiled && !parts.has(step)) parts.set(step, load(step, compiled));
      return parts.get(step);
    };
    this.game.takeCode(codeFor, (flag, fault) => {
      const { todos } = this.troubles;
      if (!Object.hasOwn(todos, flag))
        this.troubles = { ...this.troubles, todos: { ...todos, [flag]: fault } };
    });
  }

  private fail(error: unknown): void {
    if (this.troubles.fault) return;
    if (!(error instanceof FaultError)) console.error(error);
    const message = `The game cannot go on: ${(error as Error).message}`;
    const fault: Fault = error instanceof FaultError ? error.fault : { kind: 'error', message };
    this.troubles = { ...this.troubles, fault };
  }
}

/** Opening a game that is open, or giving it the code that it has, changes nothing. */
export class LiveHost {
  private readonly load: Load;
  private readonly hosted = new Map<Purpose, HostedGame>();

  constructor(load: Load) {
    this.load = load;
  }

  answer(job: LiveJob): LiveAnswer {
    if ('setup' in job && this.hosted.get(job.purpose)?.id !== job.id) {
      this.hosted.set(job.purpose, new HostedGame(job.id, job.track, job.setup));
    }
    const hosted = this.hosted.get(job.purpose);
    return hosted?.id === job.id ? hosted.answer(job, this.load) : {};
  }
}
