/** A square of the board. (0, 0) is the top left; x grows to the right and y grows downwards. */
export interface Cell {
  x: number;
  y: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

declare global {
  /** A student's own feature declares here what it remembers, with no path to name. */
  interface Memory {}
  interface SnakeMemory {}
}

/** What features remember about the game. A `feature.ts` adds its own fields. */
export interface Memory extends globalThis.Memory {}

/** What features remember about one snake. It is wiped each time that snake starts. */
export interface SnakeMemory extends globalThis.SnakeMemory {}

export interface Snake {
  /** 1 or 2. */
  player: number;
  /** Head first. */
  body: Cell[];
  /** The way that it last moved, or will first move. */
  direction: Direction;
  /** Turns that were asked for and are not made yet, oldest first. */
  turns: Direction[];
  alive: boolean;
  score: number;
  applesEaten: number;
  lives: number;
  /** Where the head was before this tick. */
  cameFrom: Cell;
  /** Where the end of the tail was before the last move. */
  tailCameFrom: Cell;
  /** Set by `kill`: why it died, and where its head was going. */
  crash?: { reason: string; at: Cell };
  memory: SnakeMemory;
}

export interface Item {
  /** Such as 'apple' or 'wall'. */
  kind: string;
  at: Cell;
  /** The game time at which it appeared. */
  bornAt: number;
  /** The game time at which it disappears. Without it, the item stays. */
  expiresAt?: number;
  /** For an item that moves: where it was before `moveItem` moved it in this tick. */
  cameFrom?: Cell;
}

/** Something that happened in a tick, for sounds and effects. */
export interface GameEvent {
  type: 'turn' | 'eat' | 'appear' | 'teleport' | 'cut' | 'die' | 'level' | 'win' | 'lose';
  at: Cell;
  /** The item's kind, for 'eat' and 'appear'. */
  kind?: string;
}

export interface Game {
  width: number;
  height: number;
  status: 'playing' | 'lost' | 'won';
  /** Why the game ended or, while it goes on, why the last life was lost. */
  reason: string;
  /** The number of the player who won. */
  winner?: number;
  /** True until a key is pressed: at the start, after a lost life and after a door. */
  waiting: boolean;
  ticks: number;
  /** Game time in milliseconds. It stops during a pause. */
  timeMs: number;
  level: number;
  /** Apples eaten on this level, by all the snakes together. */
  applesInLevel: number;
  /** Apples that were eaten and have not been replaced yet. */
  applesOwed: number;
  snakes: Snake[];
  items: Item[];
  /** What the last tick or key press made happen. */
  events: GameEvent[];
  /** Set by `nextLevel` and `endGame`, and carried out once every snake has eaten. */
  pending: { nextLevel?: boolean; end?: string };
  memory: Memory;
  seed: number;
  random: readonly number[];
}

/** Where a snake begins. Its body trails behind the head. */
export interface Start {
  head: Cell;
  direction: Direction;
}

/** How a game begins. */
export interface Setup {
  seed: number;
  /** Without this, starting afresh draws a new seed. */
  keepSeed?: boolean;
  width: number;
  height: number;
  level: number;
  /** Apples already eaten on that level. */
  apples: number;
  /** These replace the snakes and the items that the game would start with. */
  snakes?: GivenSnake[];
  items?: { kind: string; at: Cell }[];
}

export interface GivenSnake {
  body: Cell[];
  direction: Direction;
  score?: number;
  applesEaten?: number;
  lives?: number;
}

export const START_LENGTH = 3;
export const CLEAR_AHEAD = 3;
export const TICK_MS = 140;
export const LAST_LEVEL = 3;
export const SIDES = { usual: 20, smallest: 8, largest: 200 };
