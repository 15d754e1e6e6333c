import type { Feature } from '../rules/feature.ts';
import type { Memory, SnakeMemory } from './state.ts';

/** One layer of an item's picture: an SVG path in a box of 100 by 100. */
export interface Layer {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  /** An emoji or a letter, drawn as large as the box. */
  text?: string;
  /** How it moves about the middle of the box, when the snake is drawn smoothly. */
  motion?: 'pulse' | 'spin' | 'sway' | 'flap';
}

export interface ItemKind {
  /** The one character that stands for it on a board drawn in text. */
  symbol: string;
  /** From the bottom layer to the top. A flier faces up, and is turned the way that it flies. */
  look: Layer[];
  /** How many cells wide the picture is. The usual is 1. */
  size?: number;
  /** It is drawn over the snakes, so that they seem to go into it. */
  covers?: boolean;
  /**
   * `food` (the usual) lies on a cell that a snake can fill. `hazard` takes the cell away.
   * `fixture` does too, and is never moved to make room. `flier` takes up no cell.
   */
  nature?: 'food' | 'hazard' | 'fixture' | 'flier';
  /** How long it stays when a scenario or a test's board supplies it. */
  lifeMs?: number;
}

export interface SnakeFeature extends Feature {
  items?: Record<string, ItemKind>;
  /** Starting values for `game.memory` and `snake.memory`. */
  memory?: Partial<Memory>;
  snakeMemory?: Partial<SnakeMemory>;
  /** The shortest side of a board that it can play on. */
  smallestSide?: number;
}

export interface OwnItem extends Partial<Omit<ItemKind, 'look'>> {
  /** An emoji such as '🍒', a colour such as 'gold', or a list of layers. */
  look: string | Layer[];
}

/** What a student says about a feature of their own. Each value is written out, not worked out. */
export interface OwnFeature {
  title?: string;
  /** The rule in one sentence, as a player would be told it. */
  rule: string;
  /** Flags that it cannot play without. */
  needs?: string[];
  /** Flags that cannot play together with it. */
  rivals?: string[];
  /** Its kinds of item, by name. */
  items?: Record<string, OwnItem>;
  /** Starting values for `game.memory`. */
  memory?: Partial<Memory>;
  /** Starting values for each snake's `snake.memory`. */
  snakeMemory?: Partial<SnakeMemory>;
}
