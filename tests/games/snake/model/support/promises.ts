// What must hold under every mix of flags. Plain throws, since these run on every tick.
import { ONLY_STEPS } from '../../../../../src/course/catalogue.ts';
import { freeCells, natureOf } from '../../../../../src/snake/board.ts';
import { distance, keyOf, line, showCell } from '../../../../../src/snake/cells.ts';
import { findDamage } from '../../../../../src/snake/damage.ts';
import { draftOf, tickInPlace } from '../../../../../src/snake/engine.ts';
import { snakeKinds } from '../../../../../src/snake/play/rules.ts';
import { drawBoard } from '../../../../../src/snake/text-board.ts';

function broken(game, what) {
  throw new Error(`Tick ${game.ticks}: ${what}\n${drawBoard(game, snakeKinds(ONLY_STEPS))}`);
}

const lyingIn = (game) => game.items.filter((item) => natureOf(game, item) !== 'flier');
const hasHappened = (game, type) => game.events.some((event) => event.type === type);

/** `before` is the game one tick or one key earlier. At the start there is none. */
export function checkPromises(game, before?) {
  const damage = findDamage([game]);
  if (damage) broken(game, `the engine ${damage}`);
  checkItems(game, before);
  game.snakes.forEach((snake, index) => {
    const earlier = before?.snakes[index];
    if (!snake.alive && snake.body.map(keyOf).join() !== earlier.body.map(keyOf).join()) {
      broken(game, 'a dead snake has moved');
    }
    const isNew = !before || hasHappened(game, 'level') || snake.lives < earlier.lives;
    if (isNew && game.status === 'playing') checkStart(game, snake);
  });
}

function checkItems(game, before) {
  const lying = lyingIn(game);
  if (new Set(lying.map(({ at }) => keyOf(at))).size < lying.length) {
    broken(game, 'two items share a cell');
  }
  const under = new Set(game.snakes.flatMap(({ body }) => body.map(keyOf)));
  for (const { kind, at, bornAt } of lying.filter((item) => under.has(keyOf(item.at)))) {
    const wasThere = before?.items.some(
      (old) => old.kind === kind && old.bornAt === bornAt && keyOf(old.at) === keyOf(at),
    );
    if (!wasThere) broken(game, `a ${kind} appeared under a snake at ${showCell(at)}`);
  }
  const portals = lying.filter((item) => item.kind === 'portal');
  if (portals.length === 1 || (portals.length > 1 && distance(portals[0].at, portals[1].at) < 2)) {
    broken(game, 'the portals are not a pair that lies apart');
  }
  const hasApple = lying.some((item) => item.kind === 'apple');
  if (!hasApple && game.status === 'playing' && game.applesOwed === 0) {
    broken(game, `no apple is left or owed, with ${freeCells(game).length} cells free`);
  }
}

function checkStart(game, snake) {
  if (!game.waiting || snake.turns.length > 0) broken(game, 'a start does not wait for a new key');
  const clear = [...snake.body, ...line(snake.body[0], snake.direction, 1, 3)].map(keyOf);
  const inTheWay = lyingIn(game).find(({ at }) => clear.includes(keyOf(at)));
  if (inTheWay) broken(game, `a ${inTheWay.kind} is in the way of player ${snake.player}'s start`);
  const straight = draftOf(game);
  for (const each of straight.snakes) each.turns = [];
  for (let count = 1; count <= 3; count++) {
    const { alive, lives } = tickInPlace(straight).snakes[snake.player - 1];
    if (!alive || lives < snake.lives) {
      broken(game, `player ${snake.player}'s start is fatal in ${count}: ${straight.reason}`);
    }
  }
}
