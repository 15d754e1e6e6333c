import type { Catalogue } from '../../course/catalogue.ts';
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
  private seed = this.game.seed;
  /** Ticks that were played before a button turned the game's own count back. */
  private earlierTicks = 0;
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
    this.keys.push({ tick: this.ticks + 1, player, direction });
    this.goTo(game);
    // The key that ends a wait is answered by the next frame, and not a whole tick later.
    if (before.waiting) this.owedMs = tickLength(game);
  }

  /** A button that gives a wholly new game, as Reset does, begins a new recording too. */
  clickButton(label: string): void {
    const { ticks } = this;
    const draft = draftOf(this.game);
    const game = ask(draft, 'afterButton', draft, label);
    const isFresh = game !== draft && game.ticks === 0 && game.waiting;
    if (isFresh && JSON.stringify(game) === this.openingOf(contextOf(game).rules, game.seed)) {
      return this.begin(game);
    }
    this.keys.push({ tick: ticks + 1, button: label });
    this.earlierTicks = ticks - game.ticks;
    if (isFresh) this.jumpTo(game);
    else this.game = game;
  }

  /** The game so far. `mine` are those of the flags that play the student's code. */
  scenario(catalogue: Catalogue, features: string[], mine: string[]): Scenario {
    const { width, height } = this.game;
    const { level, apples } = this.board;
    const withMine = mine.length > 0 && { mine };
    const drawsSeeds = this.board.seed === undefined && this.keys.some(({ button }) => button);
    const seeds = { seed: this.seed, ...(drawsSeeds && { keepSeed: false }) };
    const start = { version: 1, features, ...withMine, ...seeds, width, height, level, apples };
    return recording(catalogue, start, this.keys, this.ticks);
  }

  protected nextGame(): Game {
    return tick(this.game);
  }

  private get ticks(): number {
    return this.earlierTicks + this.game.ticks;
  }

  private begin(game: Game): void {
    this.jumpTo(game);
    this.keys = [];
    this.seed = game.seed;
    this.earlierTicks = 0;
    this.opening = JSON.stringify(game);
    this.hasChangedCode = false;
  }

  private openingOf(rules: Rules, seed: number): string {
    return JSON.stringify(newGame(rules, { ...this.board, seed }));
  }

  private canGoOnWith(rules: Rules): boolean {
    const isKnown = this.game.items.every(({ kind }) => rules.kinds.has(kind));
    return isKnown && this.openingOf(rules, this.seed) === this.opening;
  }
}
