import type { GivenSnake, Setup } from '../state.ts';

export interface Options extends Partial<
  Pick<Setup, 'seed' | 'width' | 'height' | 'level' | 'apples'>
> {
  /** More flags to switch on. They play their solutions. */
  flags?: string[];
  /** What a drawing cannot say about player 1's snake, and about player 2's. */
  snake?: Partial<GivenSnake>;
  second?: Partial<GivenSnake>;
  /** With no drawing: the items, in place of those that the game would start with. */
  items?: Setup['items'];
  /** The player whom `game.snake`, `head`, `press` and `put` are about. */
  player?: number;
}
