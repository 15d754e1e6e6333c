import type { Rules } from '../../snake/context.ts';
import { startGame } from '../../snake/engine.ts';
import type { Game, GameEvent } from '../../snake/state.ts';
import type { BoardChoice } from '../../workshop/choice.ts';
import { setupOf } from '../../workshop/playback.ts';
import type { Scenario } from '../../workshop/scenario.ts';
import { snakeRules } from '../../workshop/snake-rules.ts';
import { readoutOf, type Readout } from './readout.ts';
import { Replay } from './replay.ts';
import type { Run } from './run.ts';
import { Animator, stillScene, type Scene } from './scene.ts';
import { Session } from './session.ts';

/**
 * Holds a run and the last good picture of it. Every call that can reach a hook goes through
 * `attempt`: what a hook throws is reported once, and all stands still until there are new rules.
 */
export class Cabinet {
  /** Missing while the rules cannot even start a game. */
  run: Run | undefined;
  scene: Scene;
  readout: Readout;
  private readonly start: (rules: Rules) => Run;
  private readonly onError: (error: unknown) => void;
  private readonly animator = new Animator();
  private isBroken = false;

  constructor(board: BoardChoice, scenario: Scenario | undefined, onError: Cabinet['onError']) {
    this.start = (rules) => (scenario ? new Replay(rules, scenario) : new Session(rules, board));
    this.onError = onError;
    const noRules = snakeRules([], () => undefined);
    const game = startGame(noRules, scenario ? setupOf(scenario) : { ...board, seed: 1 });
    this.scene = stillScene(game);
    this.readout = { game, gauges: [], buttons: [] };
  }

  takeRules(rules: Rules): void {
    this.isBroken = false;
    this.attempt(() => {
      if (this.run) this.run.takeRules(rules);
      else this.run = this.start(rules);
    });
  }

  attempt<T>(action: () => T): T | undefined {
    if (this.isBroken) return undefined;
    try {
      return action();
    } catch (error) {
      this.isBroken = true;
      this.onError(error);
      return undefined;
    }
  }

  /** Lets time pass, and brings `scene` and `readout` up to date. Returns what happened. */
  frame(ms: number, reducedMotion: boolean): GameEvent[] {
    const { run } = this;
    if (!run) return [];
    const events = this.attempt(() => {
      run.advance(ms);
      const happened = run.takeEvents();
      if (this.isStale(run.game, ms)) {
        this.scene = this.animator.sceneOf(run, happened, reducedMotion);
      }
      if (run.game !== this.readout.game) this.readout = readoutOf(run.game);
      return happened;
    });
    return events ?? [];
  }

  private isStale(game: Game, ms: number): boolean {
    const { scene } = this;
    const isMoving = scene.bursts.length > 0 || scene.figures.some(({ shapes }) => shapes);
    return game !== scene.game || (ms > 0 && isMoving);
  }
}
