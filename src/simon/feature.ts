import type { Feature } from '../rules/feature.ts';

/** One of the games that the hub offers. */
export interface Mode {
  title: string;
  /** How to play it, in a sentence. It shows before Start. */
  how?: string;
  /** The numbers of players to choose from. */
  players: number[];
}

export interface SimonFeature extends Feature {
  /** Adds a game to the hub. The feature's hooks then play in that game, and in no other. */
  mode?: Mode;
}
