import { LARGEST_SEED } from '../../rules/random.ts';
import { ask, contextOf, type Rules } from '../../snake/context.ts';
import { draftOf, press, startGame, tick, tickLength } from '../../snake/engine.ts';
import type { Direction, Game } from '../../snake/state.ts';
import type { BoardChoice } from '../../workshop/choice.ts';
import { recording, type RecordedKey } from '../../workshop/playback.ts';
import type { Scenario } from '../../workshop/scenario.ts';
import { Run } from './run.ts';

function newGame(rules: Rules, board: BoardChoice): Game {
  const seed = board.seed ?? Math.floor(Math.random() * LARGEST_SEED);
  return startGame(rules, { ...board, seed, keepSeed: board.seed !== undefined });
}

/** The game that is being played, with the keys that would play it again. */
export class Session extends Run {
  private readonly board: BoardChoice;
  private keys: RecordedKey[] = [];

  constructor(rules: Rules, board: BoardChoice) {
    super(newGame(rules, board));
    this.board = board;
  }

  get isRunning(): boolean {
    return this.game.status === 'playing' && !this.game.waiting;
  }

  /** A game that has not begun, or is over, starts afresh, so that start-up hooks show at once. */
  takeRules(rules: Rules): void {
    const { status, waiting, ticks } = this.game;
    if (status !== 'playing' || (waiting && ticks === 0)) this.playAgain(rules);
    else this.game = draftOf(this.game, rules);
  }

  playAgain(rules = contextOf(this.game).rules): void {
    this.jumpTo(newGame(rules, this.board));
    this.keys = [];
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
    if (game !== draft && game.ticks === 0 && game.waiting) {
      this.jumpTo(game);
      this.keys = [];
    } else {
      this.game = game;
    }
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
}
