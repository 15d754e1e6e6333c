import type { Game } from '../state.ts';
import { framesOf, goesOn } from './playback.ts';
import type { RulesInPlay } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { Ticker } from './ticker.ts';

/** Going back further than this plays the scenario again from its start. */
const FRAMES_KEPT = 200;

/** A scenario being played back. Ticks are worked out only as they are reached. */
export class Replay extends Ticker {
  readonly scenario: Scenario;
  /** 0 is the start. Keys pressed after the last tick make one more frame. */
  position = 0;
  private rules: RulesInPlay;
  private frames: Generator<Game, void> | undefined;
  private framesRead = 0;
  private recent: Game[] = [];

  constructor(rules: RulesInPlay, scenario: Scenario) {
    super(framesOf(scenario, rules).next().value as Game);
    this.rules = rules;
    this.scenario = scenario;
  }

  get isRunning(): boolean {
    return goesOn(this.scenario, this.game, this.position);
  }

  /** Stays on the same tick, so that a student sees what their change does to it. */
  takeRules(rules: RulesInPlay): void {
    this.rules = rules;
    this.frames = undefined;
    this.seek(this.position);
  }

  seek(position: number): void {
    this.jumpTo(this.moveTo(Math.max(0, position)));
  }

  protected nextGame(): Game {
    return this.isRunning ? this.moveTo(this.position + 1) : this.game;
  }

  /** The frame at a position, or the last one if the game ends before it. */
  private moveTo(wanted: number): Game {
    let { frames } = this;
    if (!frames || wanted < this.framesRead - this.recent.length) {
      frames = framesOf(this.scenario, this.rules);
      this.framesRead = 0;
      this.recent = [];
    }
    // A generator that has thrown is finished, so it is put back only after it has worked.
    this.frames = undefined;
    while (this.framesRead <= wanted) {
      const { value } = frames.next();
      if (!value) break;
      this.framesRead += 1;
      if (this.recent.push(value) > FRAMES_KEPT) this.recent.shift();
    }
    this.frames = frames;
    this.position = Math.min(wanted, this.framesRead - 1);
    return this.recent[this.recent.length - this.framesRead + this.position];
  }
}
