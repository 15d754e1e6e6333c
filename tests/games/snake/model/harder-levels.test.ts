import { expect, test } from 'vitest';
import { distance, freeCells, showCell, startGame, type Play } from '#kit/snake';

const SIDES = [16, 17, 18, 20, 23];
const SIZES = [
  ...SIDES.flatMap((width) => SIDES.map((height) => ({ width, height }))),
  { width: 200, height: 16 },
  { width: 16, height: 200 },
];

const wallsIn = (game: Play) => game.items('wall').map(({ at }) => showCell(at));
const startsIn = (game: Play) => game.state.snakes.map(({ body }) => body);

test.each([1, 2, 3])('the extra walls of level %i are in the way of nothing', (level) => {
  for (const size of SIZES) {
    const where = `${size.width} by ${size.height}`;
    for (const start of ['fixed-start', 'two-players']) {
      const usual = startGame({ ...size, level, flags: [start, 'doors'] });
      const harder = startGame({ ...size, level, flags: [start, 'harder-levels'] });
      expect(wallsIn(harder).length, where).toBe(wallsIn(usual).length + 3 * level);
      expect(startsIn(harder), where).toEqual(startsIn(usual));
    }

    const game = startGame({ ...size, level, apples: 39, flags: ['fixed-start', 'harder-levels'] });
    const wallsBefore = wallsIn(game).length;
    // In a corner, the snake is too far from the door to hold it up.
    const draft = game.draft();
    draft.snakes[0].body = [{ x: 0, y: 0 }];
    draft.items = draft.items.filter(({ kind }) => kind === 'wall');
    game.call('afterTick', draft);
    const free = freeCells(draft);
    expect(free.length, where).toBe(size.width * size.height - draft.items.length - 1);
    if (level === 3) continue;
    expect(draft.items.length, where).toBe(wallsBefore + 5);
    const [door] = draft.items.filter(({ kind }) => kind === 'door');
    expect(
      free.filter((cell) => distance(cell, door.at) === 1),
      where,
    ).toHaveLength(2);
  }
});
