import { alone, anyGame, expectThat, expectValue, forMany, gamesWith, type Play } from '#kit/snake';
import type { Point, Shape } from '#snake';
import { test } from 'vitest';

const start = gamesWith('smooth-graphics');

const COLORS = ['red', 'green', 'blue', 'gold', 'teal', 'pink'];

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const show = ({ x, y }: Point) => `(${+x.toFixed(2)}, ${+y.toFixed(2)})`;
const radiusOf = (shape: Shape) => (shape.kind === 'circle' ? shape.radius : shape.width / 2);

function covers(shape: Shape, point: Point) {
  if (shape.kind === 'circle') return gap(shape.at, point) <= shape.radius;
  const { from, to } = shape;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * across + (point.y - from.y) * down) / gap(from, to) ** 2;
  const within = Math.max(0, Math.min(1, share || 0));
  return gap({ x: from.x + across * within, y: from.y + down * within }, point) <= shape.width / 2;
}

/** One picture of the snake. Thin shapes, such as spots and a tongue, do not count as its body. */
function draw(game: Play, progress: number, reducedMotion = false) {
  const draft = game.draft();
  const snake = draft.snakes[game.snake.player - 1];
  const colors = snake.body.map((_, index) => COLORS[index % COLORS.length]);
  const shapes = game.call('snakeShapes', draft, snake, colors, { progress, reducedMotion }) ?? [];
  const colorsAt = (point: Point) =>
    shapes.filter((it) => radiusOf(it) >= 0.2 && covers(it, point)).map((it) => it.color);
  const when = `At progress ${progress}${reducedMotion ? ' with reduced motion' : ''}`;
  return {
    shapes,
    colorsAt,
    /** The body lies all along the straight line between two points. */
    expectBody(from: Point, to: Point, tip = '') {
      for (let part = 0; part <= 20; part++) {
        const x = from.x + ((to.x - from.x) * part) / 20;
        const y = from.y + ((to.y - from.y) * part) / 20;
        const stretch = `the body should reach from ${show(from)} to ${show(to)}`;
        const message = `${when}, ${stretch}. Yours has nothing at ${show({ x, y })}. ${tip}`;
        game.expectThat(colorsAt({ x, y }).length > 0, message.trim());
      }
    },
    expectClear(point: Point, tip: string) {
      const message = `${when}, nothing should be drawn at ${show(point)}. ${tip}`;
      game.expectThat(colorsAt(point).length === 0, message);
    },
  };
}

/** The head has just moved from (4, 1) to (5, 1), and the tail from (1, 1) to (2, 1). */
const goingRight = () =>
  start(`
    . . . . . . .
    . o o o @ . .
    . . . . . . .
  `).tick();

/** The head has just moved from (2, 2) to (2, 1), and the tail from (2, 5) to (2, 4). */
const goingUp = () =>
  start(`
    . . . . .
    . . . . .
    . . @ . .
    . . o . .
    . . o . .
    . . o . .
    . . . . .
  `).tick();

function expectEyes(game: Play) {
  const isAcross = ['left', 'right'].includes(game.snake.direction);
  const [side, forwards] = isAcross ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const circles = draw(game, 1).shapes.flatMap((it) => (it.kind === 'circle' ? [it.at] : []));
  const facing = `Heading ${game.snake.direction} at ${show(game.head)}`;
  for (const sign of [-1, 1]) {
    const hasEye = circles.some(
      (at) =>
        (at[side] - game.head[side]) * sign > 0.12 &&
        gap(at, game.head) < 0.5 &&
        Math.abs(at[forwards] - game.head[forwards]) < 0.3,
    );
    const place = show({ ...game.head, [side]: game.head[side] + sign * 0.27 });
    game.expectThat(hasEye, `${facing}, the snake should have an eye near ${place}.`);
  }
}

/** These do as little as will let the picture be drawn. */
const standIns = {
  along: (glide: { to: Point }) => glide.to,
  shownProgress: () => 1,
  bodyShapes: () => [],
  eyePlaces: () => [],
};

/** For a test of one of the functions that snakeShapes calls. */
function apartFrom(name: string) {
  const others = Object.entries(standIns).filter(([other]) => other !== name);
  return { through: 'snakeShapes', standIns: Object.fromEntries(others) };
}

function burst(progress: number, at = { x: 3, y: 1 }, reducedMotion = false) {
  const shapes = goingRight().call('burstShapes', { ...at }, { progress, reducedMotion });
  const places = shapes.map((shape) => (shape.kind === 'circle' ? shape.at : shape.to));
  const reach = Math.max(0, ...places.map((place) => gap(place, at)));
  return { shapes, reach, radius: Math.max(0, ...shapes.map(radiusOf)) };
}

test('at the end of a move, the snake lies on its cells', () => {
  const picture = draw(goingRight(), 1);
  picture.expectBody({ x: 2, y: 1 }, { x: 5, y: 1 });
  picture.expectBody({ x: 4, y: 1.2 }, { x: 5, y: 1.2 }, "Draw the head's own glide too.");
  picture.expectClear({ x: 1, y: 1 }, 'The tail has left that cell.');
  picture.expectClear({ x: 6, y: 1 }, 'That is beyond the head.');
});

test.each([0, 0.25, 0.75])('at progress %s, the head and the tail are that far along', (part) => {
  const right = draw(goingRight(), part);
  right.expectBody({ x: 1 + part, y: 1 }, { x: 4 + part, y: 1 });
  right.expectClear({ x: 4.7 + part, y: 1 }, 'The head has not got there yet.');
  right.expectClear({ x: 0.4 + part, y: 1 }, 'The tail has already left there.');
  const up = draw(goingUp(), part);
  up.expectBody({ x: 2, y: 5 - part }, { x: 2, y: 2 - part });
  up.expectClear({ x: 2, y: 1.3 - part }, 'The head has not got there yet.');
  up.expectClear({ x: 2, y: 5.6 - part }, 'The tail has already left there.');
});

test(
  'the body goes round a corner, and does not cut across it',
  alone(
    'along',
    () => {
      const picture = draw(goingRight().press('down').tick(), 0.5);
      const tip = 'Draw along each glide, through the middle of each cell.';
      picture.expectBody({ x: 2.5, y: 1 }, { x: 5.25, y: 1 }, tip);
      picture.expectBody({ x: 5.2, y: 0.8 }, { x: 5.2, y: 1.5 }, tip);
    },
    {
      through: 'snakeShapes',
      directly(along) {
        const glide = { from: { x: 2, y: 5 }, to: { x: 6, y: 1 } };
        expectValue('A quarter of the way from (2, 5) to (6, 1), the point', along(glide, 0.25), {
          x: 3,
          y: 4,
        });
      },
    },
  ),
);

test(
  'each segment has its own colour',
  alone(
    'bodyShapes',
    () => {
      const game = goingRight();
      const { colorsAt } = draw(game, 1);
      game.snake.body.forEach((cell, index) => {
        const message = `Segment ${index}, at ${show(cell)}, should be drawn in colors[${index}].`;
        game.expectThat(colorsAt(cell).includes(COLORS[index]), message);
      });
    },
    apartFrom('bodyShapes'),
  ),
);

test('where the snake lies over itself, the front is on top', () => {
  const body = [1, 2, 3, 4, 5, 6].map((x) => ({ x: 7 - x, y: 1 }));
  const game = start({ width: 8, height: 3, snake: { body } }).press('left').tick(3);
  for (const progress of [0.05, 0.95]) {
    const top = draw(game, progress).colorsAt({ x: 4.5, y: 1 }).at(-1) ?? '';
    const message = 'At (4.5, 1) the tail is drawn over the front. Go from the tail to the head.';
    game.expectThat(COLORS.slice(0, 3).includes(top), message);
  }
});

test('across an edge, the snake slides out on one side and in on the other', () => {
  const board = `
    . . . . . . .
    . . . o o o @
  `;
  const picture = draw(start(board, { flags: ['wraparound'] }).tick(2), 0.5);
  const tip = 'A segment that crosses an edge has two glides. Draw both.';
  picture.expectBody({ x: 4.5, y: 1 }, { x: 6.5, y: 1 }, tip);
  picture.expectBody({ x: -0.5, y: 1 }, { x: 0.5, y: 1 }, tip);
  picture.expectClear({ x: 3, y: 1 }, 'Nothing joins the two parts.');
});

test('through a portal, the snake is drawn in two parts', () => {
  const board = `
    . o o @ P . .
    . . . . . . .
    . . P . . . .
  `;
  const picture = draw(start(board, { flags: ['portals'] }).tick(2), 0.5);
  const tip = 'A segment in a portal has two glides. Draw both.';
  picture.expectBody({ x: 2.5, y: 0 }, { x: 4, y: 0 }, tip);
  picture.expectBody({ x: 2, y: 2 }, { x: 3.5, y: 2 }, tip);
  picture.expectClear({ x: 3, y: 1 }, 'Nothing joins the two parts.');
});

test(
  'the head has an eye on each side, whichever way it faces',
  alone(
    'eyePlaces',
    () => {
      for (const game of [goingRight(), goingUp()]) expectEyes(game);
    },
    apartFrom('eyePlaces'),
  ),
);

test(
  'with reduced motion, the snake is always drawn on its cells',
  alone(
    'shownProgress',
    () => {
      const picture = draw(goingRight(), 0.1, true);
      const tip = 'Show the move finished.';
      picture.expectBody({ x: 2, y: 1 }, { x: 5, y: 1 }, tip);
      picture.expectClear({ x: 1.1, y: 1 }, tip);
      picture.expectClear({ x: 6, y: 1 }, tip);
    },
    {
      through: 'snakeShapes',
      directly(shownProgress) {
        expectValue(
          'At progress 0.3, shownProgress',
          shownProgress({ progress: 0.3, reducedMotion: false }),
          0.3,
        );
        expectValue(
          'With reduced motion, shownProgress',
          shownProgress({ progress: 0.3, reducedMotion: true }),
          1,
        );
      },
    },
  ),
);

test('a burst starts on the cell where something was eaten, and flies outwards', () => {
  for (const at of [
    { x: 3, y: 1 },
    { x: 0, y: 2 },
  ]) {
    const [early, late] = [burst(0.1, at), burst(0.8, at)];
    expectThat(early.shapes.length >= 3, 'A burst should have a circle for each of its sparks.');
    expectThat(early.reach < 0.8, `At progress 0.1, every spark should be close to ${show(at)}.`);
    expectThat(late.reach > early.reach, 'The sparks should fly outwards as progress grows.');
  }
});

test(
  'the sparks shrink to nothing',
  alone(
    'burstShapes',
    () => {
      const [early, late, last] = [0.1, 0.6, 1].map((progress) => burst(progress).radius);
      const sizes = `Your radius is ${+early.toFixed(2)} at progress 0.1, ${+late.toFixed(2)} at 0.6`;
      const message = `The sparks should shrink to 0. ${sizes} and ${+last.toFixed(2)} at 1.`;
      expectThat(early > late && late > last && last < 0.02, message);
    },
    { standIns },
  ),
);

test('with reduced motion, there is no burst', () => {
  expectThat(burst(0.5).shapes.length > 0, 'Without reduced motion, there should be a burst.');
  expectValue('The number of shapes', burst(0.5, undefined, true).shapes.length, 0);
});

test('any snake is drawn from head to tail, and a burst is wherever the eating was', () => {
  forMany((any) => {
    const game = start(anyGame(any, { longestSnake: 60 }).options);
    const before = game.snake.body;
    const progress = any.number(1, 9) / 10;
    const { colorsAt } = draw(game.tick(), progress);
    expectEyes(game);
    for (const index of [0, any.number(0, before.length - 1), before.length - 1]) {
      const [from, to] = [before[index], game.snake.body[index]];
      const at = { x: from.x + progress * (to.x - from.x), y: from.y + progress * (to.y - from.y) };
      game.expectThat(
        colorsAt(at).length > 0,
        `At progress ${progress}, segment ${index} should be drawn at ${show(at)}.`,
      );
    }
    const { reach, shapes } = burst(0.1, game.head);
    expectThat(
      shapes.length >= 3 && reach < 0.8,
      `At progress 0.1, every spark should be close to ${show(game.head)}.`,
    );
  }, 5);
});
