// Runs in the browser, on the page's own engine and painter.
import { ONLY_STEPS } from '../src/course/catalogue.ts';
import { expand } from '../src/course/flags.ts';
import { startGame, tick } from '../src/snake/engine.ts';
import { Painter } from '../src/snake/page/painter.ts';
import { blankCanvas, type Pen } from '../src/snake/page/sprites.ts';
import { snakeRules } from '../src/snake/play/rules.ts';
import { Animator } from '../src/snake/play/scene.ts';
import { Session } from '../src/snake/play/session.ts';
import type { Cell, Game } from '../src/snake/state.ts';
import { track as snakeTrack } from '../src/snake/track.ts';

const rules = snakeRules(ONLY_STEPS, expand(['arcade'], snakeTrack.presets));
const CELL_PX = 28;

/** A snake that winds along the rows below it, with its head free to go up and an apple there. */
function gameWith(length: number, side: number): Game {
  const body = Array.from({ length }, (_, index): Cell => {
    const [row, along] = [Math.floor(index / side), index % side];
    return { x: row % 2 ? side - 1 - along : along, y: side / 2 + row };
  });
  const setup = { seed: 1, width: side, height: side, level: 0, apples: 0 };
  const game = startGame(rules, { ...setup, snakes: [{ body, direction: 'up' }] });
  game.items = game.items.filter((item) => item.at.x > 0 && item.kind !== 'apple');
  game.items.push({ kind: 'apple', at: { x: 0, y: side / 2 - 3 }, bornAt: 0 });
  return game;
}

const TICKS_A_RUN = 8;

/** The two kinds of frame take turns this many at a time, so that each follows one of its own kind. */
const FRAMES_A_TURN = 5 * TICKS_A_RUN;

export interface FrameTimes {
  /** Every one holds a tick, and one in eight eats an apple. */
  game: number[];
  /** The least that any frame costs: a canvas of the board's size is filled with one colour. */
  empty: number[];
}

/** Both kinds of frame are timed by this. Only the canvas that is being timed is in the page. */
async function timeTurn(
  pen: Pen,
  draw: (frame: number) => void,
  withPixels: boolean,
): Promise<number[]> {
  const times: number[] = [];
  document.body.append(pen.canvas);
  while (times.length < FRAMES_A_TURN) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    draw(times.length);
    if (withPixels) pen.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }
  pen.canvas.remove();
  return times;
}

/** `withPixels` waits for the pixels too, which a browser otherwise makes on another thread. */
async function frameTimes(count: number, withPixels: boolean): Promise<FrameTimes> {
  const start = gameWith(200, 20);
  const side = start.width * CELL_PX;
  const [board, empty] = [blankCanvas(side, side, false), blankCanvas(side, side, false)];
  const [painter, animator] = [new Painter(board.canvas), new Animator()];
  const session = new Session(rules, { width: 20, height: 20, level: 0, apples: 0 });

  function drawGame(frame: number): void {
    if (frame % TICKS_A_RUN === 0) session.game = start;
    session.step();
    session.advance(1000 / 60);
    painter.paint(animator.sceneOf(session, session.takeEvents(), false), rules.kinds, CELL_PX);
    if (session.game.snakes[0].body.length < 200) throw new Error('The snake crashed.');
  }
  function drawEmpty(frame: number): void {
    empty.fillStyle = `rgb(${frame} 200 200)`;
    empty.fillRect(0, 0, side, side);
  }

  const times: FrameTimes = { game: [], empty: [] };
  while (times.game.length < count) {
    times.game.push(...(await timeTurn(board, drawGame, withPixels)));
    if (withPixels) times.empty.push(...(await timeTurn(empty, drawEmpty, withPixels)));
  }
  return times;
}

/** The mean time of a tick, in microseconds, on a board with room for either length. */
function tickCost(length: number): number {
  const start = gameWith(length, 80);
  // Placing an apple costs the same at any length, and would flatter the long snake.
  start.items = start.items.filter((item) => item.kind !== 'apple');
  const runs = 500;
  const began = performance.now();
  for (let run = 0; run < runs; run++) {
    let game = start;
    for (let count = 0; count < TICKS_A_RUN; count++) game = tick(game);
    if (game.snakes[0].body.length !== length) throw new Error('The snake crashed.');
  }
  return ((performance.now() - began) * 1000) / (runs * TICKS_A_RUN);
}

Object.assign(window, { frameTimes, tickCost });
