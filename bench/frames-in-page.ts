// Runs in the browser, on the page's own engine and painter.
import { ONLY_STEPS } from '../src/course/catalogue.ts';
import { expand } from '../src/course/flags.ts';
import { startGame, tick } from '../src/snake/engine.ts';
import { Painter } from '../src/snake/page/painter.ts';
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

export interface FrameTimes {
  /** Frames of the game. Every one holds a tick, and one in eight eats an apple. */
  times: number[];
  /** With pixels, each frame of the game is followed by an empty frame on another canvas. */
  emptyTimes: number[];
}

/** The least that any frame costs: a canvas of the board's size is filled, and read back as the board is. */
async function emptyFrame(canvas: HTMLCanvasElement, shade: number): Promise<number> {
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  pen.fillStyle = `rgb(${shade % 256} 200 200)`;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.getImageData(0, 0, 1, 1);
  return performance.now() - began;
}

/** `withPixels` waits for the pixels too, which a browser otherwise makes on another thread. */
async function frameTimes(count: number, withPixels: boolean): Promise<FrameTimes> {
  const start = gameWith(200, 20);
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const [painter, animator] = [new Painter(canvas), new Animator()];
  const session = new Session(rules, { width: 20, height: 20, level: 0, apples: 0 });
  const times: number[] = [];
  const emptyTimes: number[] = [];
  const empty = document.body.appendChild(document.createElement('canvas'));
  empty.width = empty.height = start.width * CELL_PX;
  while (times.length < count) {
    await new Promise(requestAnimationFrame);
    if (times.length % TICKS_A_RUN === 0) session.game = start;
    const began = performance.now();
    session.step();
    session.advance(1000 / 60);
    painter.paint(animator.sceneOf(session, session.takeEvents(), false), rules.kinds, CELL_PX);
    if (withPixels) canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
    if (session.game.snakes[0].body.length < 200) throw new Error('The snake crashed.');
    if (withPixels) emptyTimes.push(await emptyFrame(empty, times.length));
  }
  canvas.remove();
  empty.remove();
  return { times, emptyTimes };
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
