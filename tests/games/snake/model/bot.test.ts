import { expect, test } from 'vitest';
import { startGame } from '#kit/snake';
import { expand } from '../../../../src/course/flags.ts';
import { track as snakeTrack } from '../../../../src/snake/track.ts';
import { createCarefulBot } from './support/bot.ts';

test.each([
  ['classic with doors', ['classic', 'doors']],
  ['arcade', ['arcade']],
])('a bot plays %s by keys alone, through all three doors to level 3', (_name, names) => {
  const game = startGame({ flags: expand(names, snakeTrack.presets), seed: 1 });
  const carefulWay = createCarefulBot();
  const applesAtEachDoor = [];
  const gaps = new Set();
  while (game.state.status === 'playing' && game.state.level < 3 && game.state.ticks < 10_000) {
    const [before, door] = [game.state, game.items('door')[0]];
    game.press(carefulWay(game.state, game.snake)).tick();
    if (!door && game.items('door').length > 0) applesAtEachDoor.push(game.state.applesInLevel);
    if (game.state.level === before.level) continue;
    gaps.add(`${door.at.x},${door.at.y}`);
    expect(game.state).toMatchObject({ level: before.level + 1, waiting: true, applesInLevel: 0 });
    expect(game.snake.body).toEqual(before.snakes[0].body.map(() => game.head));
    expect(game.snake.score).toBe(before.snakes[0].score);
  }

  expect(game.state).toMatchObject({ status: 'playing', level: 3 });
  expect(gaps.size).toBe(3);
  // A door waits for the snake to move away, and meanwhile the bot goes on eating.
  [15, 27, 39].forEach((needed, level) => {
    expect(applesAtEachDoor[level]).toBeGreaterThanOrEqual(needed);
  });
});
