import { fail, mismatch } from '../../kit/assertions.ts';
import type { Failure, Picture } from '../../kit/failure.ts';
import { isMetered, Memo } from '../../kit/memo.ts';
import { demand, FaultError } from '../../rules/fault.ts';
import { demandKind, travel } from '../board.ts';
import { isDirection, isOnBoard, line, showCell } from '../cells.ts';
import { isGame } from '../context.ts';
import { draftOf, press, startGame, tick, tickLength } from '../engine.ts';
import type { Hooks } from '../hooks.ts';
import {
  playScenario,
  putItem,
  recording,
  setupOf,
  toPair,
  type RecordedKey,
} from '../play/playback.ts';
import { snakeRules, type RulesInPlay } from '../play/rules.ts';
import type { Scenario } from '../play/scenario.ts';
import {
  START_LENGTH,
  type Cell,
  type Direction,
  type Game,
  type Item,
  type Snake,
} from '../state.ts';
import { drawBoard } from '../text-board.ts';
import { gameAsDrawn, layoutOf, mistakeIn, plainRows, withoutKinds } from './compare-boards.ts';
import { safeDirection } from './pilot.ts';
import { parseBoard, readBoard, type Drawing } from './read-board.ts';

interface Ending {
  layout: string;
  lives: boolean[];
}

/** By a recording: how its game ends when the solution plays. */
const endings = new Memo<Ending>();

/** A game that a test is playing. It is recorded, so that a failure can be opened in the page. */
export class Play {
  /** The game as it is now. */
  state!: Game;
  // Truly private, as a student's own test is handed this object.
  #before: Game | undefined;
  #ticksTried = 0;
  /** False while a test has only asked a hook that knows nothing of the game. */
  #isAboutBoard = true;
  readonly #keys: RecordedKey[] = [];
  readonly #puts: NonNullable<Scenario['puts']> = [];
  readonly #start: Scenario;
  readonly #rules: RulesInPlay;
  readonly #player: number;

  constructor(start: Scenario, rules: RulesInPlay, player = 1) {
    this.#player = player;
    this.#start = start;
    this.#rules = rules;
    this.state = this.#attempt(() => startGame(rules, setupOf(rules.catalogue, start)));
  }

  get snake(): Snake {
    return this.state.snakes[this.#player - 1];
  }

  /** The game as it would now be, had the solution played. */
  get solution(): Game {
    return playScenario(
      this.#recorded(),
      snakeRules(this.#rules.catalogue, this.#start.features ?? []),
    );
  }

  /** Player 2's snake. */
  get second(): Snake {
    return this.state.snakes[1];
  }

  get head(): Cell {
    return this.snake.body[0];
  }

  /** How long the next tick takes. */
  get tickMs(): number {
    return this.#attempt(() => tickLength(this.state));
  }

  items(kind: string): Item[] {
    demandKind(this.state, 'items', kind);
    return this.state.items.filter((item) => item.kind === kind);
  }

  /** Presses these keys, one after another, before the next tick. */
  press(...directions: Direction[]): this {
    return this.pressAs(this.#player, ...directions);
  }

  pressAs(player: number, ...directions: Direction[]): this {
    for (const direction of directions) {
      demand(isDirection(direction), 'press', "'up', 'down', 'left' or 'right'", direction);
      this.#keys.push({ tick: this.state.ticks + 1, player, direction });
      this.#before = this.state;
      this.state = this.#attempt(() => press(this.state, player, direction));
    }
    return this;
  }

  tick(count = 1): this {
    this.#before = this.state;
    for (let done = 0; done < count; done++) {
      this.#ticksTried = this.state.ticks + 1;
      if (this.state.status !== 'playing') break;
      this.state = this.#attempt(() => tick(this.state));
    }
    return this;
  }

  /** Moves the oldest item of a kind, or a new one, to a cell: unless told, the one ahead. */
  put(kind: string, at?: Cell): this {
    const cell = at ?? this.#cellTowards(this.snake.turns[0] ?? this.snake.direction, this.snake);
    this.#puts.push({ tick: this.state.ticks + 1, kind, at: toPair(cell) });
    this.state = putItem(this.state, this.#rules, kind, cell);
    return this;
  }

  /** Has a player eat this many apples, one each tick, steering clear of everything else. */
  eatApples(count: number, player = 1): this {
    for (let eaten = 0; eaten < count && this.state.status === 'playing'; eaten++) {
      const snake = this.state.snakes[player - 1];
      const direction = this.#attempt(() => safeDirection(this.state, snake, 'apple'));
      const cell = this.#cellTowards(direction, snake);
      const isThere = this.items('apple').some(({ at }) => at.x === cell.x && at.y === cell.y);
      if (!isThere && isOnBoard(this.state, cell)) this.put('apple', cell);
      this.#steer(player, direction);
      this.tick();
    }
    return this;
  }

  /** Plays on, clear of everything, up to the last tick at or before this much more game time. */
  wander(ms: number): this {
    const until = this.state.timeMs + ms;
    while (this.state.status === 'playing' && this.state.timeMs + this.tickMs <= until) {
      this.wanderOneTick();
    }
    return this;
  }

  wanderOneTick(): this {
    this.#steer();
    return this.tick();
  }

  /** Clicks the button with this label. A failure's recording stops short of it. */
  click(label: string): this {
    this.#before = this.state;
    this.state = this.call('afterButton', this.draft(), label);
    return this;
  }

  /**
   * Lays player 1's snake exactly where `startPlace` says. The engine would move an unsafe start
   * to a safe one, and so hide the mistake. Each call draws new random numbers.
   */
  startAsAsked(): this {
    const game = this.draft();
    const [snake] = game.snakes;
    snake.body = [];
    snake.cameFrom = { x: -1, y: -1 };
    const { head, direction } = this.call('startPlace', game, snake);
    snake.body = line(head, direction, 1 - START_LENGTH, 0).reverse();
    snake.direction = direction;
    snake.cameFrom = snake.body[0];
    snake.tailCameFrom = snake.body[START_LENGTH - 1];
    this.#before = undefined;
    this.state = game;
    return this;
  }

  /** Calls a hook as the engine or the page would. Pass it `draft()` if it takes a game. */
  call<Name extends keyof Hooks>(
    name: Name,
    ...args: Parameters<Hooks[Name]>
  ): ReturnType<Hooks[Name]> {
    const call = this.#rules.call as (name: string, ...args: unknown[]) => ReturnType<Hooks[Name]>;
    this.#isAboutBoard = args.some(isGame);
    return this.#attempt(() => call(name, ...args), this.#isAboutBoard);
  }

  /** A copy of the game, which a hook may change. */
  draft(): Game {
    return draftOf(this.state);
  }

  /** `ignore` names kinds of item that lie on random cells, and so are not in the drawing. */
  expectBoard(board: string, { ignore = [] as string[], tip = '' } = {}): this {
    const drawing = readBoard(board, this.#rules.kinds);
    return this.#expectDrawn(drawing, ignore, tip, () => gameAsDrawn(drawing, this.state));
  }

  /** Fails unless the snakes and items are where the solution has them. Not for what is random. */
  expectAsSolution({ ignore = [] as string[], tip = '' } = {}): this {
    const play = (): Game => withoutKinds(this.solution, ignore);
    const summarise = (): Ending => {
      const game = play();
      return { layout: layoutOf(game), lives: game.snakes.map(({ alive }) => alive) };
    };
    // A student's own test is charged for the game, whatever this thread has played before.
    const ending = isMetered()
      ? summarise()
      : endings.get(this.#rules.catalogue, JSON.stringify([this.#recorded(), ignore]), summarise);
    const lives = this.state.snakes.map((snake, at) => ({ snake, shouldLive: ending.lives[at] }));
    for (const { snake, shouldLive } of lives) if (!shouldLive) this.expectDead(tip, snake);
    if (ending.layout !== layoutOf(withoutKinds(this.state, ignore))) {
      const [expected, { kinds }] = [play(), this.#rules];
      this.#expectDrawn(parseBoard(drawBoard(expected, kinds), kinds), ignore, tip, () => expected);
    }
    for (const { snake, shouldLive } of lives) if (shouldLive) this.expectAlive(tip, snake);
    return this;
  }

  /** Fails, showing the board, unless the values are equal. `tip` is added to the sentence. */
  expectValue(what: string, actual: unknown, expected: unknown, tip = ''): this {
    const message = mismatch(what, actual, expected);
    return message ? this.#fail({ message: `${message} ${tip}`.trim() }) : this;
  }

  /** Fails, showing the board, with this sentence unless the condition holds. */
  expectThat(condition: unknown, otherwise: string): this {
    return condition ? this : this.#fail({ message: otherwise });
  }

  expectAlive(tip = '', snake = this.snake): this {
    const message = `${this.#nameOf(snake)} should be alive. Yours died: "${snake.crash?.reason}"`;
    return this.expectThat(snake.alive, `${message} ${tip}`.trim());
  }

  expectDead(tip = '', snake = this.snake): this {
    const message = `${this.#nameOf(snake)} should have died. Yours is still alive.`;
    return this.expectThat(!snake.alive, `${message} ${tip}`.trim());
  }

  #expectDrawn(drawing: Drawing, ignore: string[], tip: string, asState: () => Game): this {
    const found = mistakeIn(withoutKinds(this.state, ignore), drawing);
    if (!found) return this;
    const text = plainRows(drawing)
      .map((row) => row.join(' '))
      .join('\n');
    const pictures = [
      { title: 'expected', text, state: asState() },
      this.#picture('yours', found.shown),
    ];
    return this.#fail({ message: `${found.message} ${tip}`.trim() }, pictures);
  }

  #picture(title: string, game: Game): Picture {
    return { title, text: drawBoard(game, this.#rules.kinds), state: game };
  }

  #nameOf(snake: Snake): string {
    return this.state.snakes.length > 1 ? `Player ${snake.player}'s snake` : 'The snake';
  }

  #cellTowards(direction: Direction, snake: Snake): Cell {
    return this.#attempt(() => travel(this.state, snake.body[0], direction));
  }

  #steer(chosenPlayer?: number, chosen?: Direction): void {
    for (const snake of this.state.snakes) {
      const direction =
        snake.player === chosenPlayer && chosen
          ? chosen
          : this.#attempt(() => safeDirection(this.state, snake));
      if (direction !== snake.direction) this.pressAs(snake.player, direction);
    }
  }

  #attempt<T>(work: () => T, isAboutBoard = true): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      this.#before = undefined;
      if (error.fault.message.startsWith('pastEdge returned') && this.#ticksTried && !isMetered())
        return this.#failAtEdge(error);
      const isDrawn = this.state && isAboutBoard && error.fault.kind !== 'todo';
      const pictures = isDrawn ? [this.#picture('the board when it happened', this.state)] : [];
      return this.#fail({ message: error.message, fault: error.fault }, pictures);
    }
  }

  /** The snake cannot be drawn where it was sent, but where it should have come back can be. */
  #failAtEdge({ message, fault }: FaultError): never {
    const expected = this.solution;
    const head = showCell(expected.snakes[this.#player - 1].body[0]);
    const pictures = [this.#picture('before', this.state), this.#picture('expected', expected)];
    return this.#fail({ message: `${message} The head should be at ${head}.`, fault }, pictures);
  }

  #recorded(): Scenario {
    const start = { ...this.#start, ...(this.#puts.length > 0 && { puts: this.#puts }) };
    return recording(this.#rules.catalogue, start, this.#keys, this.#ticksTried);
  }

  #fail(
    failure: Failure,
    pictures = this.#isAboutBoard || this.#before ? [this.#picture('yours', this.state)] : [],
  ): never {
    const whose =
      this.#player > 1 && !failure.fault
        ? ` This is about player ${this.#player}, whose head is &.`
        : '';
    return fail({
      ...failure,
      message: `${failure.message}${whose}`,
      pictures: this.#before ? [this.#picture('before', this.#before), ...pictures] : pictures,
      scenario: this.#recorded(),
    });
  }
}
