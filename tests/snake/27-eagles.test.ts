import {
  alone,
  anyGame,
  DIRECTIONS,
  distance,
  expectThat,
  forMany,
  gamesWith,
  sameCell,
  seeds,
  showCell,
  step,
  type Play,
} from '#kit/snake';
import type { Cell } from '#snake';
import { test } from 'vitest';

const start = gamesWith('eagles');

const SKY = `
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  o o @ . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . E`;

function eagleIn(game: Play) {
  const [eagle] = game.items('eagle');
  game.expectThat(eagle, 'The eagle has gone too soon. It should stay for 8000 ms.');
  return eagle.at;
}

/** Plays until the eagle is about to fly, and then puts it this far from the head. */
function aboutToFly(across: number, down: number, game = start(SKY)) {
  const before = eagleIn(game);
  if (!sameCell(before, eagleIn(game.tick()))) game.tick();
  return game.put('eagle', { x: game.head.x + across, y: game.head.y + down });
}

function expectClosesIn(game: Play, target: { x: number; y: number }, tip = '') {
  const from = eagleIn(game);
  const to = eagleIn(game.tick());
  game.expectThat(
    distance(from, to) === 1 && distance(to, target) < distance(from, target),
    `From ${showCell(from)}, the eagle should fly one cell closer to ${showCell(target)}. Yours is at ${showCell(to)}. ${tip}`.trim(),
  );
}

/** A snake that runs round the top row, at 100 ms a tick. */
function longGame() {
  const body = [2, 1, 0].map((x) => ({ x, y: 0 }));
  const game = start({
    width: 9,
    height: 8,
    flags: ['wraparound', 'speed-up'],
    snake: { body, score: 10 },
  });
  return game.put('apple', { x: 4, y: 4 });
}

/** Plays on, carrying any eagle back to the bottom row so that the snake lives. */
function expectEaglesAt(game: Play, ms: number, count: number, tip: string) {
  while (game.state.timeMs < ms && game.snake.alive) {
    if (game.items('eagle')[0]?.at.y < 3) game.put('eagle', { x: 0, y: 7 });
    game.tick();
    if (game.items('eagle').length > 1) break;
  }
  const what = `After ${game.state.timeMs} ms, the number of eagles`;
  game.expectValue(what, game.items('eagle').length, count, tip);
}

test('an eagle flies on every second tick', () => {
  const game = start(SKY);
  const ticks = [1, 2, 3, 4].map(() => {
    const before = eagleIn(game);
    return sameCell(before, eagleIn(game.tick())) ? 'rests' : 'flies';
  });
  game.expectThat(
    ticks.slice(1).every((it, index) => it !== ticks[index]),
    `The eagle should fly on every second tick. Over 4 ticks, yours ${ticks.join(', ')}.`,
  );
});

test('an eagle that flies notes where it came from', () => {
  const game = aboutToFly(4, 3);
  const from = eagleIn(game);
  const [eagle] = game.tick().items('eagle');
  game.expectValue('eagle.cameFrom', eagle?.cameFrom, from, 'Move the eagle with moveItem.');
});

test.each([
  ['the right', 4, 0],
  ['the left', -3, 0],
  ['above', 0, -3],
  ['below', 0, 3],
  ['above and to the left', -2, -3],
  ['below and to the right', 4, 2],
])('an eagle closes in from %s', (_side, across, down) => {
  const game = aboutToFly(across, down);
  expectClosesIn(game, game.head);
});

test(
  'an eagle flies over a wall',
  alone(
    'towards',
    () => {
      const game = aboutToFly(0, 3);
      game.put('wall', { x: game.head.x, y: game.head.y + 2 });
      expectClosesIn(game, game.head, 'Nothing is in the way of an eagle.');
    },
    {
      through: 'beforeTick',
      directly(towards) {
        const target = { x: 4, y: 4 };
        for (const from of [
          { x: 1, y: 4 },
          { x: 9, y: 4 },
          { x: 4, y: 0 },
          { x: 4, y: 7 },
          { x: 6, y: 1 },
        ]) {
          const to = Object(towards({ ...from }, { ...target }));
          const isCloser =
            Math.abs(to.x - from.x) + Math.abs(to.y - from.y) === 1 &&
            distance(to, target) < distance(from, target);
          expectThat(
            isCloser,
            `From ${showCell(from)}, towards should give a cell one move closer to ${showCell(target)}.`,
          );
        }
      },
    },
  ),
);

test('an eagle flies over the body, and does it no harm', () => {
  const game = aboutToFly(-2, 0);
  expectClosesIn(game, game.head, 'Nothing is in the way of an eagle.');
  game.expectAlive('An eagle kills only at the head.');
});

test(
  'an eagle on the head kills',
  alone('checkCrash', () => {
    const game = aboutToFly(2, 0).tick();
    game.expectDead('The eagle and the head came to the same cell.');
    game.expectThat(game.state.reason !== '', 'Give kill a reason, for the player to read.');
  }),
);

test('running into an eagle that is resting kills', () => {
  const game = aboutToFly(4, 3).tick().put('eagle').tick();
  game.expectDead('The head is on the cell of the eagle, which did not fly in this tick.');
});

test(
  'swapping cells with an eagle kills',
  alone('checkCrash', () => {
    aboutToFly(1, 0)
      .tick()
      .expectDead('They swapped: each is on the cell that the other came from.');
  }),
);

test('an eagle that reaches the cell that the head has just left misses', () => {
  aboutToFly(0, 1).tick().expectAlive('It is a swap only if the head is on eagle.cameFrom too.');
});

test('an eagle hunts the nearer of two heads', () => {
  const second = { body: [2, 1, 0].map((x) => ({ x, y: 0 })) };
  const game = aboutToFly(0, -2, start(SKY, { flags: ['two-players'], second }));
  expectClosesIn(game, game.second.body[0], 'Use targetOf.');
});

test('an eagle flies wherever targetOf says, even away from the head', () => {
  const game = aboutToFly(1, 0, start(SKY, { flags: ['harder-levels'], level: 2 }));
  expectClosesIn(game, { x: game.head.x + 3, y: game.head.y }, 'Use targetOf.');
  game.expectAlive('It is a swap only if the eagle is on snake.cameFrom too.');
});

test('an eagle that is on its target stays there', () => {
  const game = aboutToFly(3, 0, start(SKY, { flags: ['harder-levels'], level: 2 }));
  const target = eagleIn(game);
  const tip = 'When from and target are the same cell, towards should return that cell.';
  game.expectValue("The eagle's cell", eagleIn(game.tick()), target, tip);
});

test('an eagle comes every 15 seconds, and stays for 8', () => {
  const game = longGame();
  const due = 'An eagle is due once game.timeMs has reached nextEagleAt.';
  const stays = 'Give addItem a time of 8000 ms.';
  const next = 'Move nextEagleAt on by 15000 each time.';
  expectEaglesAt(game, 14900, 0, due);
  expectEaglesAt(game, 15000, 1, due);
  expectEaglesAt(game, 15200, 1, next);
  expectEaglesAt(game, 22900, 1, stays);
  expectEaglesAt(game, 23000, 0, stays);
  expectEaglesAt(game, 29900, 0, next);
  expectEaglesAt(game, 30000, 1, next);
});

test(
  'an eagle enters at a random edge cell, away from the head',
  alone(
    'beforeTick',
    () => {
      const games = seeds(8).map((seed) => start(SKY.replace('E', '.'), { seed }));
      const cells = games.map((game) => {
        const later = Object.assign(game.draft(), { timeMs: 15120, ticks: 108 });
        game.call('beforeTick', later);
        const eagle = later.items.find((item) => item.kind === 'eagle');
        game.expectThat(
          eagle,
          'No eagle came at 15120 ms. Time goes up in jumps, so compare with >=.',
        );
        // An eagle may make its first move in the tick that it comes.
        const at = eagle?.cameFrom ?? eagle?.at ?? game.head;
        const isOnEdge = at.x === 0 || at.x === 11 || at.y === 0 || at.y === 6;
        const isEntrance = isOnEdge && distance(at, game.head) >= 6;
        game.expectThat(
          isEntrance,
          `Your eagle came at ${showCell(at)}. Pick from entrances(game).`,
        );
        return showCell(at);
      });
      games[0].expectThat(
        new Set(cells).size > 1,
        `8 eagles all came at ${cells[0]}. Use pickRandom.`,
      );
    },
    { standIns: { towards: (from) => from } },
  ),
);

test(
  'a new life starts with no eagles, and with the other items still there',
  alone('onSnakeStart', () => {
    const game = start(
      `
    E . . . . . . . . A
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . o o @
    . . . . . . . . . .
    E . . . . . . . . .`,
      { flags: ['lives'] },
    ).tick();
    const tip = 'Remove every eagle in onSnakeStart, and nothing else.';
    game.expectValue('The number of eagles', game.items('eagle').length, 0, tip);
    game.expectValue('The number of apples', game.items('apple').length, 1, tip);
  }),
);

test('in any game, an eagle gains a cell every two ticks, and the next comes when it is due', () => {
  forMany((any) => {
    const { options, emptyCell } = anyGame(any, { longestSnake: 30 });
    const [head] = (options.player === 2 ? options.second : options.snake)!.body!;
    const cells = [emptyCell(), ...DIRECTIONS.map((way) => step(head, way))];
    const game = start({ ...options, items: cells.map((at) => ({ kind: 'eagle', at })) });
    const later = game.draft();
    const count = later.items.length;
    const gapAt = (cell: Cell) =>
      Math.min(...later.snakes.map(({ body }) => distance(body[0], cell)));
    const due = (later.memory.nextEagleAt = 15000 * any.number(1, 80));
    const isDue = any.oneOf([false, false, true]);
    const ticks = any.number(1, 9000);
    for (const tick of [0, 1]) {
      game.call(
        'beforeTick',
        Object.assign(later, {
          ticks: ticks + tick,
          timeMs: due - (isDue ? 140 : 200) + 140 * tick,
        }),
      );
    }
    for (const [index, { at: from }] of game.items('eagle').entries()) {
      const to = later.items[index].at;
      game.expectThat(
        distance(from, to) === 1 && gapAt(to) < gapAt(from),
        `In two ticks, the eagle at ${showCell(from)} should get one cell closer to the nearest head. Yours is at ${showCell(to)}.`,
      );
    }
    const when = `At ${later.timeMs} ms, with the next due at ${due}`;
    game.expectValue(`${when}, the number of eagles`, later.items.length, count + Number(isDue));
    game.expectValue(`${when}, nextEagleAt`, later.memory.nextEagleAt, isDue ? due + 15000 : due);
  }, 12);
});

test('in any game, any eagle on the head kills, and a new life has none', () => {
  forMany((any) => {
    const { options, ahead, emptyCell } = anyGame(any, { longestSnake: 30 });
    const game = start({
      ...options,
      items: [emptyCell(), ahead].map((at) => ({ kind: 'eagle', at })),
    });
    const later = game.draft();
    const snake = later.snakes[game.snake.player - 1];
    snake.body.unshift(ahead);
    game.call('checkCrash', later, snake);
    game.expectThat(
      !snake.alive,
      `A head at ${showCell(ahead)} is on the second of two eagles, and should die.`,
    );
    game.call('onSnakeStart', later, snake);
    game.expectValue('In a new life, the number of eagles', later.items.length, 0);
  }, 4);
});
