// Step 29: draw a rounded snake with eyes, which glides from cell to cell.
// Example: halfway through a move from (4, 2) to (5, 2), the head is drawn at (4.5, 2).
//
// Check it:  npm test -- step29
// Play it:   http://localhost:5173/?step=29

import { darker, distance, glidesOf, itemsOf, step, todo } from '#snake';
import type { Cell, Frame, Game, Glide, Point, Shape, Snake } from '#snake';

const EYE_GAP = 0.27;
const SPARK_RADIUS = 0.22;

/** The point that is this far along a glide: glide.from at 0, and glide.to at 1. */
function along(glide: Glide, progress: number): Point {
  // TODO: work out x and y.
  todo();
}

/** How far through its move the snake is drawn. */
function shownProgress(frame: Frame): number {
  // TODO: with reduced motion, the move is always shown finished.
  todo();
}

/** The body. segments[0] holds the head's glides. Later shapes are drawn over earlier ones. */
function bodyShapes(segments: Glide[][], colors: string[], progress: number): Shape[] {
  // TODO: from the tail to the head, cover every glide with stretch(from, to, index, colors).
  // Leave out what the tail has already left, and what the head has not reached yet.
  todo();
}

/** Where the two eyes go. `ahead` is one cell's step forwards: { x: 0, y: -1 } is up. */
function eyePlaces(head: Point, ahead: Point): Point[] {
  // TODO: one is EYE_GAP to the left of the head's middle, and the other as far to the right.
  todo();
}

/** Drawn for half a second where something was eaten, as frame.progress goes from 0 to 1. */
export function burstShapes(at: Cell, frame: Frame): Shape[] {
  // TODO: a circle for each of sparksFrom(at), which flies along its glide and shrinks from
  // SPARK_RADIUS to 0. With reduced motion, there is no burst.
  todo();
}

// The rest is already written. It is decoration: when the tests pass, make it your own.

/** Asked for every picture, about 60 times a second. `colors` has one colour for each segment. */
export function snakeShapes(game: Game, snake: Snake, colors: string[], frame: Frame): Shape[] {
  const segments = glidesOf(game, snake);
  const progress = shownProgress(frame);
  const body = tapered(bodyShapes(segments, colors, progress), Math.min(6, colors.length - 1));
  const edge = darker(darker(colors[colors.length - 1]));
  const shapes = [...body.map((shape) => outline(shape, edge)), ...body];
  for (const glide of segments.filter((_, index) => index % 2 === 1).flat()) {
    shapes.push(circle(along(glide, progress), 0.1, '#ffffff50'));
  }
  const ahead = facing(snake, segments, progress);
  for (const glide of segments[0]) {
    shapes.push(...headShapes(game, snake, along(glide, progress), ahead, colors[0]));
  }
  return shapes;
}

function circle(at: Point, radius: number, color: string): Shape {
  return { kind: 'circle', at: at, radius: radius, color: color };
}

function line(from: Point, to: Point, width: number, color: string): Shape {
  return { kind: 'line', from: from, to: to, width: width, color: color };
}

/** A piece of the segment with this index. */
function stretch(from: Point, to: Point, index: number, colors: string[]): Shape {
  return line(from, to, 0.74, colors[index]);
}

function outline(shape: Shape, color: string): Shape {
  if (shape.kind === 'circle') return circle(shape.at, shape.radius + 0.05, color);
  return line(shape.from, shape.to, shape.width + 0.1, color);
}

/** Narrows the first `length` cells of a body to a tail, by drawing them as a row of circles. */
function tapered(body: Shape[], length: number): Shape[] {
  let fromTip = 0;
  return body.flatMap((shape) => {
    if (shape.kind !== 'line' || fromTip >= length) return [shape];
    const span = Math.hypot(shape.to.x - shape.from.x, shape.to.y - shape.from.y);
    const count = Math.floor(span / 0.12) + 1;
    return Array.from({ length: count }, (_, part) => {
      fromTip += span / count;
      const narrowing = Math.max(0, 1 - fromTip / length) ** 2;
      return circle(
        along(shape, part / count),
        shape.width * (0.5 - 0.22 * narrowing),
        shape.color,
      );
    });
  });
}

function moved(point: Point, way: Point, amount: number): Point {
  return { x: point.x + way.x * amount, y: point.y + way.y * amount };
}

/** A step of length 1 from one point towards another. */
function wayTo(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The way that the head points. It swings round in the first half of a turn. */
function facing(snake: Snake, segments: Glide[][], progress: number): Point {
  const middle = { x: 0, y: 0 };
  const now = step(middle, snake.direction);
  const [neck] = segments[1] ?? segments[0];
  const swing = { from: wayTo(neck.from, neck.to), to: now };
  return wayTo(middle, along(swing, Math.min(1, progress * 2)));
}

/** The head watches the nearest apple, and puts out its tongue when that is close. */
function headShapes(game: Game, snake: Snake, at: Point, ahead: Point, color: string): Shape[] {
  const apples = itemsOf(game, 'apple').map((apple) => apple.at);
  apples.sort((a, b) => distance(a, snake.body[0]) - distance(b, snake.body[0]));
  const apple = apples[0] ?? moved(at, ahead, 9);
  const hunger = Math.min(1, 3.5 - Math.hypot(apple.x - at.x, apple.y - at.y));

  const shapes: Shape[] = [];
  if (snake.alive && hunger > 0) {
    const fork = moved(at, ahead, 0.3 + hunger * 0.4);
    shapes.push(line(at, fork, 0.1, '#e5326b'));
    for (const side of [-0.6, 0.6]) {
      const tip = { x: ahead.x + ahead.y * side, y: ahead.y - ahead.x * side };
      shapes.push(line(fork, moved(fork, tip, 0.15), 0.07, '#e5326b'));
    }
  }
  const eyes = eyePlaces(moved(at, ahead, -0.08), ahead);
  const skull = eyes.map((eye) => circle(eye, 0.25, color));
  skull.push(line(moved(at, ahead, -0.1), moved(at, ahead, 0.1), 0.8, color));
  shapes.push(...skull.map((shape) => outline(shape, darker(color))), ...skull);
  for (const eye of eyes) {
    shapes.push(circle(eye, 0.195, 'white'));
    if (snake.alive) {
      shapes.push(circle(moved(eye, wayTo(at, apple), 0.07), 0.11, '#14213d'));
    } else {
      for (const way of [-1, 1].map((y) => ({ x: 1, y: y }))) {
        shapes.push(line(moved(eye, way, -0.08), moved(eye, way, 0.08), 0.07, '#14213d'));
      }
    }
  }
  return shapes;
}

/** A ring of sparks: each is a glide away from the cell, with a colour. */
function sparksFrom(at: Cell): { from: Point; to: Point; color: string }[] {
  const colors = ['#62c62f', '#ffc21a', '#ff6fb5'];
  return Array.from({ length: 12 }, (_, index) => {
    const way = { x: Math.cos((index * Math.PI) / 6), y: Math.sin((index * Math.PI) / 6) };
    return { from: at, to: moved(at, way, index % 2 === 0 ? 2 : 1.3), color: colors[index % 3] };
  });
}
