import type { PageHooks } from './page-hooks.ts';
import type { Cell, Direction, Game, Item, Snake, Start } from './state.ts';

/** Every function that an exercise can export. docs/hooks.md says when each is called. */
export interface Hooks extends PageHooks {
  playerCount(): number;
  onGameStart(game: Game): void;
  buildLevel(game: Game): void;
  startPlace(game: Game, snake: Snake): Start;
  onSnakeStart(game: Game, snake: Snake): void;
  onLevelStart(game: Game): void;
  queueTurn(turns: Direction[], wanted: Direction, snake: Snake): Direction[];
  allowTurn(previous: Direction, wanted: Direction): boolean;
  onKey(game: Game, snake: Snake, wanted: Direction): void;
  tickLength(ms: number, game: Game): number;
  beforeTick(game: Game): void;
  movesThisTick(game: Game, snake: Snake): boolean;
  pastEdge(cell: Cell, game: Game): Cell;
  redirect(cell: Cell, direction: Direction, game: Game): Cell;
  checkCrash(game: Game, snake: Snake): void;
  onDeath(game: Game, snake: Snake): void;
  afterMove(game: Game, snake: Snake): void;
  onEnter(game: Game, snake: Snake, item: Item): void;
  onAppleEaten(game: Game, snake: Snake): void;
  appleCell(game: Game): Cell | undefined;
  afterTick(game: Game): void;
  winner(game: Game): Snake | undefined;
}
