import { sameCell } from '../cells.ts';
import type { Rules } from '../context.ts';
import { tickLength } from '../engine.ts';
import type { Game, GameEvent, Snake } from '../state.ts';

/** Time beyond this in one frame is dropped: a stall must not come back as a burst of ticks. */
const LONGEST_ADVANCE_MS = 100;
/** Sixty frames of 1000 / 60 ms must make a whole second. */
const ROUNDING_MS = 1e-6;

/**
 * A game moving through time on a fixed timestep, whatever the screen's rate. It knows no DOM
 * and no clock. Any method may throw what a hook throws, and `game` is then the last good state.
 */
export abstract class Ticker {
  game: Game;
  /** Time as the player sees it. Unlike game time, it goes on while the game waits for a key. */
  clockMs = 0;
  /** Time that has passed and has not been spent on a tick yet. */
  protected owedMs = 0;
  private glides: ({ startMs: number; lengthMs: number } | undefined)[] = [];
  private events: GameEvent[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  /** False while time alone will not move the game on. */
  abstract get isRunning(): boolean;

  /** Goes on with new code. */
  abstract takeRules(rules: Rules): void;

  protected abstract nextGame(): Game;

  advance(passedMs: number): void {
    if (passedMs <= 0) return;
    const ms = Math.min(passedMs, LONGEST_ADVANCE_MS);
    this.clockMs += ms;
    if (this.isRunning) this.owedMs += ms;
    while (this.isRunning) {
      const length = tickLength(this.game);
      if (this.owedMs + ROUNDING_MS < length) return;
      this.owedMs -= length;
      this.goTo(this.nextGame(), this.owedMs);
    }
    this.owedMs = 0;
  }

  /** One tick at once, shown with every snake squarely on its cells. */
  step(): void {
    const game = this.nextGame();
    if (game !== this.game) this.goTo(game);
    this.glides = [];
    this.owedMs = 0;
  }

  /** How far a snake is through its last move, from 0 to 1. */
  progressOf(snake: Snake): number {
    const glide = this.glides[snake.player - 1];
    if (!glide) return 1;
    return Math.max(0, Math.min(1, (this.clockMs - glide.startMs) / glide.lengthMs));
  }

  /** What has happened since this was last called. */
  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  /** Moves on to the state after a tick or a key, which was due `lateMs` ago. */
  protected goTo(game: Game, lateMs = 0): void {
    const before = this.game;
    this.game = game;
    this.events = this.events.concat(game.events);
    for (const [index, snake] of game.snakes.entries()) {
      if (game.waiting || !snake.alive) this.glides[index] = undefined;
      else if (!sameCell(snake.body[0], before.snakes[index].body[0])) {
        this.glides[index] = { startMs: this.clockMs - lateMs, lengthMs: tickLength(game) };
      }
    }
  }

  /** Shows a state that does not follow from the one before. */
  protected jumpTo(game: Game): void {
    this.game = game;
    this.owedMs = 0;
    this.glides = [];
    this.events = [];
  }
}
