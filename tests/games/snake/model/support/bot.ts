// Players that see the board and answer with a direction. Neither ever changes the game.
import { travel } from '../../../../../src/snake/board.ts';
import { DIRECTIONS, distance, isOnBoard, keyOf } from '../../../../../src/snake/cells.ts';

const DEADLY = ['wall', 'trap'];

function goalsOf(game, kinds) {
  const doors = game.items.filter((item) => item.kind === 'door');
  const goals = doors.length > 0 ? doors : game.items.filter((item) => kinds.includes(item.kind));
  return goals.map((item) => item.at);
}

/** For each taken cell, the number of moves after which a head may enter it. */
function waitsOf(game) {
  const waits = new Map();
  for (const { body } of game.snakes) {
    for (let index = body.length - 1; index >= 0; index--) {
      waits.set(keyOf(body[index]), body.length - index + 1);
    }
  }
  for (const { kind, at } of game.items) if (DEADLY.includes(kind)) waits.set(keyOf(at), Infinity);
  return waits;
}

function isOpen(game, waits, cell, moves) {
  return isOnBoard(game, cell) && (waits.get(keyOf(cell)) ?? 0) <= moves;
}

function bestOf(costOf) {
  const costs = DIRECTIONS.map(costOf);
  return DIRECTIONS[costs.indexOf(Math.min(...costs))];
}

/** Heads for the nearest prize, and looks only one cell ahead. */
export function hastyWay(game, snake) {
  const waits = waitsOf(game);
  const goals = goalsOf(game, ['apple', 'booster', 'flower']);
  return bestOf((direction) => {
    const cell = travel(game, snake.body[0], direction);
    if (!isOpen(game, waits, cell, 1)) return Infinity;
    return Math.min(1000, ...goals.map((goal) => distance(goal, cell)));
  });
}

/** Takes the shortest way to the door or the apple that leaves it a way out, and shuns eagles. */
export function createCarefulBot() {
  const exits = new Map();
  const exitsOf = (game, { key, cell }) => {
    if (!exits.has(key)) {
      const cells = DIRECTIONS.map((way) => travel(game, cell, way));
      const onBoard = cells.filter((next) => isOnBoard(game, next));
      exits.set(
        key,
        onBoard.map((next) => ({ key: keyOf(next), cell: next })),
      );
    }
    return exits.get(key);
  };

  return (game, snake) => {
    // Portals move only when a snake starts.
    if (game.waiting) exits.clear();
    const waits = waitsOf(game);
    const goals = new Set(goalsOf(game, ['apple']).map(keyOf));
    const eagles = game.items.filter((item) => item.kind === 'eagle');
    return bestOf((direction) => {
      const first = travel(game, snake.body[0], direction);
      if (!isOpen(game, waits, first, 1)) return Infinity;
      const movesTo = new Map([[keyOf(first), 1]]);
      const queue = [{ key: keyOf(first), cell: first }];
      let toGoal = 1000;
      let canFollowTail = false;
      for (const place of queue) {
        const moves = movesTo.get(place.key);
        if (goals.has(place.key)) toGoal = Math.min(toGoal, moves);
        canFollowTail ||= waits.has(place.key);
        if (canFollowTail && toGoal < 1000) break;
        for (const next of exitsOf(game, place)) {
          if (movesTo.has(next.key) || waits.get(next.key) > moves) continue;
          movesTo.set(next.key, moves + 1);
          queue.push(next);
        }
      }
      const fear = Math.max(0, ...eagles.map((eagle) => 3 - distance(eagle.at, first)));
      return toGoal + fear * 2000 + (canFollowTail ? 0 : 100_000 - queue.length * 100);
    });
  };
}
