import type { BoardChoice } from '../../course/choice.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { ask, contextOf, type Rules } from '../context.ts';
import { draftOf, press, startGame, tick, tickLength } from '../engine.ts';
import type { Direction, Game, Setup } from '../state.ts';
import { recording, type RecordedKey } from './playback.ts';
import type { Scenario } from './scenario.ts';
import { Ticker } from './ticker.ts';

/** How each new game begins. Without a seed, each draws its own. */
export type Board = Pick<Setup, 'width' | 'height' | 'level' | 'apples'> & { seed?: number };

export function boardOf({ seed, level, numbers }: BoardChoice): Board {
  return { seed, level, width: numbers.width, height: numbers.height, apples: numbers.apples };
}

function newGame(rules: Rules, board: Board): Game {
  const seed = board.seed ?? Math.floor(Math.random() * LARGEST_SEED);
  return startGame(rules, { ...board, seed, keepSeed: board.seed !== undefined });
}

/** The game that is being played, with the keys that would play it again. */
export class Session extends Ticker {
  private readonly board: Board;
  private keys: RecordedKey[] = [];
  /** The game before its first key, as JSON. */
  private opening = JSON.stringify(this.game);
  /** More than one version of the code has played this game, so a replay may differ from it. */
  hasChangedCode = false;

  constructor(rules: Rules, board: Board) {
    super(newGame(rules, board));
    this.board = board;
  }

  get isRunning(): boolean {
    return this.game.status === 'playing' && !this.game.waiting;
  }

  /** A game in progress goes on, unless the new code would not have started it in the same way. */
  takeRules(rules: Rules): void {
    const { status, waiting, ticks } = this.game;
    const isInProgress = status === 'playing' && !(waiting && ticks === 0);
    if (!isInProgress || !this.canGoOnWith(rules)) return this.playAgain(rules);
    this.game = draftOf(this.game, rules);
    this.hasChangedCode = true;
  }

  playAgain(rules = contextOf(this.game).rules): void {
    this.begin(newGame(rules, this.board));
  }

  /** With one snake, either player's keys steer it. */
  steer(keysOf: number, direction: Direction): void {
    const before = this.game;
    if (before.status !== 'playing') return;
    const player = Math.min(keysOf, before.snakes.length);
    const game = press(before, player, direction);
    this.keys.push({ tick: before.ticks + 1, player, direction });
    this.goTo(game);
    // The key that ends a wait is answered by the next frame, and not a whole tick later.
    if (before.waiting) this.owedMs = tickLength(game);
  }

  clickButton(label: string): void {
    const draft = draftOf(this.game);
    const game = ask(draft, 'afterButton', draft, label);
    if (game !== draft && game.ticks === 0 && game.waiting) this.begin(game);
    else this.game = game;
  }

  /** The game so far. `mine` are those of the flags that play the student's code. */
  scenario(features: string[], mine: string[]): Scenario {
    const { seed, width, height, ticks } = this.game;
    const { level, apples } = this.board;
    const own = mine.length > 0 && { mine };
    const start = { version: 1, features, ...own, seed, width, height, level, apples };
    return recording(start, this.keys, ticks);
  }

  protected nextGame(): Game {
    return tick(this.game);
  }

  private begin(game: Game): void {
    this.jumpTo(game);
    this.keys = [];
    this.opening = JSON.stringify(game);
    this.hasChangedCode = false;
  }

  private canGoOnWith(rules: Rules): boolean {
    const { seed, items } = this.game;
    const opening = JSON.stringify(newGame(rules, { ...this.board, seed }));
    return opening === this.opening && items.every(({ kind }) => rules.kinds.has(kind));
  }
}
