import { copyOf } from '../rules/copy.ts';
import { LARGEST_SEED, randomInt, seedRandom } from '../rules/random.ts';
import { isOnBoard, line } from './cells.ts';
import { ask, contextOf, setContext, type Rules } from './context.ts';
import { newItem, spawnOwedApples } from './items.ts';
import { clearStarts, safeStart } from './safe-start.ts';
import { LAST_LEVEL, START_LENGTH } from './state.ts';
import type { Cell, Direction, Game, Memory, Setup, Snake, SnakeMemory } from './state.ts';

const NOWHERE: Cell = Object.freeze({ x: -1, y: -1 });

export function startGame(rules: Rules, setup: Setup): Game {
  const game: Game = {
    width: setup.width,
    height: setup.height,
    status: 'playing',
    reason: '',
    waiting: true,
    ticks: 0,
    timeMs: 0,
    level: setup.level,
    applesInLevel: 0,
    applesOwed: 0,
    snakes: [],
    items: [],
    events: [],
    pending: {},
    memory: copyOf(Object.assign({}, ...rules.features.map((it) => it.memory)) as Memory),
    seed: setup.seed,
    random: seedRandom(setup.seed),
  };
  setContext(game, { rules, setup });
  const count = setup.snakes?.length ?? ask(game, 'playerCount');
  game.snakes = Array.from({ length: count }, (_, index) => unplacedSnake(game, index + 1));
  game.snakes[0].applesEaten = setup.apples;
  ask(game, 'onGameStart', game);
  setup.snakes?.forEach(({ body, direction, ...counts }, index) => {
    const snake = game.snakes[index];
    lay(game, snake, copyOf(body), direction);
    snake.score = counts.score ?? snake.score;
    snake.lives = counts.lives ?? snake.lives;
    snake.applesEaten = counts.applesEaten ?? snake.applesEaten;
  });
  game.applesInLevel = totalApples(game);
  furnish(game, setup.snakes ? [] : game.snakes, setup.items);
  game.events = [];
  return game;
}

/** A game from the very beginning, with the same flags and the same board size. */
export function freshGame(game: Game): Game {
  const { rules, setup } = contextOf(game, 'freshGame');
  const seed = setup.keepSeed ? setup.seed : randomInt({ random: game.random }, 0, LARGEST_SEED);
  return startGame(rules, { ...setup, seed });
}

/** Apples eaten in the whole game, by all the snakes together. */
export function totalApples(game: Game): number {
  contextOf(game, 'totalApples');
  return game.snakes.reduce((total, snake) => total + snake.applesEaten, 0);
}

export function beginNextLevel(game: Game): void {
  const lengths = game.snakes.map((snake) => snake.body.length);
  game.level = Math.min(game.level + 1, LAST_LEVEL);
  game.applesInLevel = 0;
  game.waiting = true;
  game.reason = '';
  const earlierEvents = [...game.events];
  furnish(game, game.snakes, undefined, lengths);
  game.events = [...earlierEvents, { type: 'level', at: game.snakes[0].body[0] }];
}

export function restartSnakes(game: Game, snakes: Snake[]): void {
  for (const snake of snakes) lift(snake);
  for (const snake of snakes) place(game, snake);
  clearStarts(game, snakes);
  game.waiting = true;
}

/** Lays out a level. With `coiled`, each snake has that length and lies on a single cell. */
function furnish(game: Game, snakes: Snake[], given: Setup['items'], coiled?: number[]): void {
  const { kinds } = contextOf(game).rules;
  const supply = (): void => {
    game.items = (given ?? []).map(({ kind, at }) =>
      newItem(game, kind, at, kinds.get(kind)?.lifeMs),
    );
  };
  for (const snake of snakes) lift(snake);
  supply();
  if (!given) ask(game, 'buildLevel', game);
  for (const [index, snake] of snakes.entries()) place(game, snake, coiled?.[index]);
  ask(game, 'onLevelStart', game);
  // Given items replace whatever the features have just added.
  if (given) supply();
  game.applesOwed = given ? 0 : 1;
  spawnOwedApples(game);
  clearStarts(game, given ? snakes : game.snakes);
}

function unplacedSnake(game: Game, player: number): Snake {
  return {
    player,
    body: [],
    direction: 'right',
    turns: [],
    alive: true,
    score: 0,
    applesEaten: 0,
    lives: 1,
    cameFrom: NOWHERE,
    tailCameFrom: NOWHERE,
    memory: blankMemory(game),
  };
}

function blankMemory(game: Game): SnakeMemory {
  const { features } = contextOf(game).rules;
  return copyOf(Object.assign({}, ...features.map((it) => it.snakeMemory)) as SnakeMemory);
}

function lift(snake: Snake): void {
  snake.body = [];
  snake.cameFrom = NOWHERE;
}

function lay(game: Game, snake: Snake, body: Cell[], direction: Direction): void {
  snake.body = body;
  snake.direction = direction;
  snake.turns = [];
  snake.cameFrom = body[0];
  snake.tailCameFrom = body[body.length - 1];
  snake.memory = blankMemory(game);
  delete snake.crash;
}

function place(game: Game, snake: Snake, coiledLength?: number): void {
  const { head, direction } = safeStart(game, ask(game, 'startPlace', game, snake));
  const body = coiledLength
    ? Array.from({ length: coiledLength }, () => ({ x: head.x, y: head.y }))
    : line(head, direction, 1 - START_LENGTH, 0)
        .filter((cell) => isOnBoard(game, cell))
        .reverse();
  lay(game, snake, body, direction);
  ask(game, 'onSnakeStart', game, snake);
}
