// Holds the game in play: in a Worker if a student's code is in it, and otherwise in the page.
import type { Catalogue } from '../course/catalogue.ts';
import { catalogueOfInventions } from '../course/inventions.ts';
import type { LiveGame, LiveSetup, OpenLive } from '../course/live.ts';
import { solutionOf, type CodeFor } from '../course/parts.ts';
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
} & (
  | { isLook: true }
  | { track: string; setup: LiveSetup; inventions: Feature[] }
  | { code: StudentCode; codeName: string; inventions: Feature[] }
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

export interface GameTrace extends Trace {
  /** True of a playback that has been wound back past some of the calls that are kept. */
  isWoundBack: boolean;
}

export interface LiveAnswer {
  value?: unknown;
  changes?: object;
  /** Only when there is news. */
  troubles?: Troubles;
  trace?: GameTrace;
  /** The game's clock. */
  timeMs?: number;
}

type Load = (compiled: Compiled) => Part;

class HostedGame {
  readonly id: number;
  private readonly game: LiveGame;
  private codeName: string | undefined;
  private troubles: Troubles = { todos: {} };

  constructor(id: number, track: string, catalogue: Catalogue, setup: LiveSetup) {
    this.id = id;
    this.game = games[`../${track}/play/live.ts`].openLive(catalogue, setup, (error) =>
      this.fail(error),
    );
  }

  answer(job: LiveJob, load: Load): LiveAnswer {
    const { game, troubles: before } = this;
    let value: unknown;
    try {
      if ('code' in job && job.codeName !== this.codeName) {
        this.codeName = job.codeName;
        this.takeCode(catalogueOfInventions(job.inventions), job.code, load);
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
      timeMs: game.timeMs,
      ...(this.troubles !== before && { troubles: this.troubles }),
    };
  }

  private takeCode(catalogue: Catalogue, code: StudentCode, load: Load): void {
    this.troubles = { todos: {} };
    const parts = new Map<string, Part>();
    const codeFor: CodeFor = (work) => {
      const { flag } = work;
      if (!Object.hasOwn(code, flag)) return solutionOf(work);
      if (code[flag] && !parts.has(flag)) parts.set(flag, load(code[flag]));
      return parts.get(flag);
    };
    this.game.takeCode(catalogue, codeFor, (flag, fault) => {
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
      this.hosted.set(
        job.purpose,
        new HostedGame(job.id, job.track, catalogueOfInventions(job.inventions), job.setup),
      );
    }
    const hosted = this.hosted.get(job.purpose);
    return hosted?.id === job.id ? hosted.answer(job, this.load) : {};
  }
}
