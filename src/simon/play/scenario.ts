import { advance, press, release, startGame } from '../engine.ts';
import type { Rules } from '../rules.ts';
import type { Color, Game, Setup } from '../state.ts';

/** A game that a test or a player played. docs/scenarios.md describes each field. */
export interface SimonScenario extends Setup {
  version: 1;
  features: string[];
  /** Those of the features that play the student's code. */
  mine: string[];
  seed: number;
  /** In order. Without `heldMs`, a pad is let go at once. */
  presses: { atMs: number; color: Color; heldMs?: number }[];
  endMs: number;
}

/** Plays the scenario on from `start`, for `ms` or to its end. */
export function playOn(rules: Rules, scenario: SimonScenario, start: Game, ms: number): Game {
  const untilMs = Math.min(start.timeMs + ms, scenario.endMs);
  let game = start;
  const moves = scenario.presses
    .flatMap(({ atMs, color, heldMs = 0 }) => [
      { atMs, color, isDown: true },
      { atMs: atMs + heldMs, color, isDown: false },
    ])
    .filter(({ atMs }) => atMs > start.timeMs && atMs <= untilMs)
    .sort((a, b) => a.atMs - b.atMs);
  for (const { atMs, color, isDown } of moves) {
    game = advance(rules, game, atMs - game.timeMs);
    game = isDown ? press(rules, game, color) : release(game, color);
  }
  return advance(rules, game, untilMs - game.timeMs);
}

export function gameAt(rules: Rules, scenario: SimonScenario, ms: number): Game {
  return playOn(rules, scenario, startGame(rules, scenario, scenario.seed), ms);
}

/** One line of a failed test's timeline. */
export interface Row {
  atMs: number;
  who: 'Simon' | 'press' | 'now' | '';
  colors: Color[];
  /** True when there were more colors before these. */
  isCut?: boolean;
  note: string;
  /** Marks the first row where the two timelines part. */
  differs?: boolean;
}

/** Exact, since a time-out can be one millisecond early. */
export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(3).replace(/0{1,2}$/, '')}s`;
}
