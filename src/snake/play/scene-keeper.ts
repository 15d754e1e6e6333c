import { startGame } from '../engine.ts';
import type { Game, GameEvent } from '../state.ts';
import { setupOf } from './playback.ts';
import { readoutOf, type Readout } from './readout.ts';
import { Replay } from './replay.ts';
import type { RulesInPlay } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { Animator, stillScene, type Scene } from './scene.ts';
import { Session, type Board } from './session.ts';
import type { Ticker } from './ticker.ts';

/**
 * Holds a ticking game and the last good picture of it. Every call that can reach a hook goes through
 * `attempt`: what a hook throws is reported once, and all stands still until there are new rules.
 */
export class SceneKeeper {
  /** Missing while the rules cannot even start a game. */
  ticker: Ticker | undefined;
  scene: Scene;
  readout: Readout;
  private readonly start: (rules: RulesInPlay) => Ticker;
  private readonly onError: (error: unknown) => void;
  private readonly animator = new Animator();
  private isBroken = false;
  private wasPaused = false;

  /** `noRules` has no code in it, and only lays out the blank board that is shown at first. */
  constructor(
    noRules: RulesInPlay,
    board: Board,
    scenario: Scenario | undefined,
    onError: SceneKeeper['onError'],
  ) {
    this.start = (rules) => (scenario ? new Replay(rules, scenario) : new Session(rules, board));
    this.onError = onError;
    const game = startGame(
      noRules,
      scenario ? setupOf(noRules.catalogue, scenario) : { ...board, seed: 1 },
    );
    this.scene = stillScene(game);
    this.readout = { game, gauges: [], buttons: [] };
  }

  takeRules(rules: RulesInPlay): void {
    this.isBroken = false;
    this.attempt(() => {
      if (this.ticker) this.ticker.takeRules(rules);
      else this.ticker = this.start(rules);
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
  frame(ms: number, reducedMotion: boolean, isPaused = ms === 0): GameEvent[] {
    const { ticker } = this;
    if (!ticker) return [];
    const events = this.attempt(() => {
      ticker.advance(ms);
      const happened = ticker.takeEvents();
      if (this.isStale(ticker.game, isPaused)) {
        this.scene = this.animator.sceneOf(ticker, happened, reducedMotion, isPaused);
      }
      this.wasPaused = isPaused;
      if (ticker.game !== this.readout.game) this.readout = readoutOf(ticker.game);
      return happened;
    });
    return events ?? [];
  }

  private isStale(game: Game, isPaused: boolean): boolean {
    const { scene } = this;
    const isMoving = scene.bursts.length > 0 || scene.figures.some(({ shapes }) => shapes);
    return game !== scene.game || (isMoving && !(isPaused && this.wasPaused));
  }
}
