import { copyOf } from '../rules/copy.ts';
import { LARGEST_SEED, randomInt, seedRandom } from '../rules/random.ts';
import { natureOf } from './board.ts';
import { DIRECTIONS, distance, isOnBoard, line, sameCell } from './cells.ts';
import { ask, contextOf, setContext, type Rules } from './context.ts';
import { addItem, moveAside, removeItem, runways, spawnOwedApples } from './items.ts';
import { CLEAR_AHEAD, START_LENGTH } from './state.ts';
import type { Cell, Direction, Game, Memory, Setup, Snake, SnakeMemory, Start } from './state.ts';

const NOWHERE: Cell = { x: -1, y: -1 };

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
  game.level += 1;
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
  clearTheWay(game, runways({ ...game, snakes }));
  game.waiting = true;
}

/** Lays out a level. With `coiled`, each snake has that length and lies on a single cell. */
function furnish(game: Game, snakes: Snake[], given: Setup['items'], coiled?: number[]): void {
  const supply = (): void => {
    const { kinds } = contextOf(game).rules;
    game.items = [];
    for (const { kind, at } of given ?? []) addItem(game, kind, at, kinds.get(kind)?.lifeMs);
  };
  for (const snake of snakes) lift(snake);
  supply();
  if (!given) ask(game, 'buildLevel', game);
  for (const [index, snake] of snakes.entries()) place(game, snake, coiled?.[index]);
  if (!given) clearTheWay(game, []);
  ask(game, 'onLevelStart', game);
  game.applesOwed = given ? 0 : 1;
  if (given) supply();
  spawnOwedApples(game);
  if (!given || snakes.length > 0) clearTheWay(game, runways(game));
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

/** The start that was asked for or, if a wall, an edge or a snake is in its way, the nearest. */
function safeStart(game: Game, wanted: Start): Start {
  const fixtures = game.items.filter((item) => natureOf(game, item) === 'fixture');
  const blocked = new Set(
    [...fixtures.map((it) => it.at), ...game.snakes.flatMap((it) => it.body), ...runways(game)].map(
      ({ x, y }) => `${x},${y}`,
    ),
  );
  const fits = ({ head, direction }: Start, ahead: number): boolean =>
    line(head, direction, 1 - START_LENGTH, ahead).every(
      (cell) => isOnBoard(game, cell) && !blocked.has(`${cell.x},${cell.y}`),
    );
  if (fits(wanted, CLEAR_AHEAD)) return wanted;
  const heads = Array.from({ length: game.width * game.height }, (_, index) => ({
    x: index % game.width,
    y: Math.floor(index / game.width),
  })).sort((a, b) => distance(a, wanted.head) - distance(b, wanted.head));
  for (let ahead = CLEAR_AHEAD; ahead >= 0; ahead--) {
    for (const direction of [wanted.direction, ...DIRECTIONS]) {
      const head = heads.find((cell) => fits({ head: cell, direction }, ahead));
      if (head) return { head, direction };
    }
  }
  // A board with no room anywhere: the snake shares cells, but at least stays on the board.
  return { head: { x: Math.min(START_LENGTH, game.width) - 1, y: 0 }, direction: 'right' };
}

/** Moves the items that lie under a snake or on the given cells. A wall under a snake goes. */
function clearTheWay(game: Game, ahead: Cell[]): void {
  const bodies = game.snakes.flatMap((snake) => snake.body);
  for (const item of game.items) {
    const nature = natureOf(game, item);
    const liesOn = (cells: Cell[]): boolean => cells.some((cell) => sameCell(cell, item.at));
    if (nature === 'fixture') {
      if (liesOn(bodies)) removeItem(game, item);
    } else if (nature !== 'flier' && (liesOn(bodies) || liesOn(ahead))) {
      moveAside(game, item);
    }
  }
}
