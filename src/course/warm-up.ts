// What an author writes in features/GAME/warm-ups/NUMBER-NAME.ts. docs/writing-a-warm-up.md is the guide.

/** Stands in a warm-up's `code` for the part that the student writes, or puts in order. */
export const BLANK = '___';

/**
 * `Board` says how a game is set up, and `Game` is that game as the track's test kit plays it.
 * A warm-up has one of `predict`, `order` and `write`.
 */
export interface WarmUpOf<Board = unknown, Game = unknown> {
  title: string;
  /** The flags of the steps that need its idea. It comes before the first of them in a course. */
  before?: string[];
  /** The names of the warm-ups whose ideas it uses. They come first, wherever it is placed. */
  buildsOn?: string[];
  /** The one new idea and the task, in Markdown, in under 60 words. */
  says: string;
  code: string;

  /** The student says what the code will do. Without `choices`, they choose a cell of the board. */
  predict?: {
    question: string;
    choices?: unknown[];
    /** Reads the answer from the games that the code has played. */
    answer(games: Game[]): unknown;
  };
  /** The lines that fill the blank, in an order that works. The student gets them mixed up. */
  order?: string[];
  /** What the blank holds at first, and answers that must pass and must fail. The first right one is the example. */
  write?: { begins: string; right: string[]; wrong: string[] };

  /** The games that the code is run on, and that the student sees. */
  boards: Board[];
  /** What happens in each game. With this, a board is drawn both before and after. */
  play?(game: Game): unknown;
  /** Fails, as a step's test does, unless the code has done the task. A prediction needs none. */
  check?(games: Game[]): void;
}

/** What a track's kit exports as `forWarmUps`, if the track has warm-ups. */
export interface WarmUpKit<Board = unknown, Game = unknown> {
  /** Sets a game up, with the code under test in the place of this flag's. */
  start(flag: string, board: Board): Game;
  /** Begins the game, and does what the board says that the player does. */
  act(game: Game, board: Board): void;
  /** The game as plain data, for the track's `WarmUpBoard` to draw. */
  pictureOf(game: Game, warmUp: WarmUpOf<Board, Game>): unknown;
  /** Words for what the player does, if anything. */
  captionOf(board: Board): string | undefined;
}
