// Small hunts and inventions, and a store that holds them without touching the disk.
import { bytesOf } from '../../src/workspace/store.ts';
import { disk } from '../../src/node/disk.ts';

export const testsFor = (flag: string, body: string) => `import { test, expect } from 'vitest';
import { gamesWith } from '#kit/snake';
const start = gamesWith('${flag}');
${body}
`;

/** Catches two of step 7's bugs. */
export const LEFT_EDGE = `test('the left edge', () => {
  start(\`@ o o . .\`).tick().expectBoard(\`o o . . @\`);
});`;

export const GEM = `import { addItem, cellsAhead, removeItem } from '#snake';
import type { Game, Item, OwnFeature, Snake } from '#snake';

export const feature: OwnFeature = {
  rule: 'A gem lies ahead at the start. It scores 7.',
  items: { gem: { look: 'magenta' } },
  memory: { gems: 0 },
};

declare global {
  interface Memory {
    gems: number;
  }
}

export function onLevelStart(game: Game): void {
  const snake = game.snakes[0];
  addItem(game, 'gem', cellsAhead(game, snake, 4)[3]);
}

export function onEnter(game: Game, snake: Snake, item: Item): void {
  if (item.kind !== 'gem') return;
  removeItem(game, item);
  snake.score += 7;
  game.memory.gems += 1;
}
`;

export const GEM_TESTS = testsFor(
  'treasure',
  `test('a gem scores 7', () => {
  const game = start(\`o o @ * .\`, { snake: { lives: 2 } }).tick();
  game.expectValue('The score', game.snake.score, 7);
  game.expectValue('The count', game.state.memory.gems, 1);
});`,
);

/** The project's own files, with a student's in memory. */
export function storeWith(given: Record<string, string> = {}) {
  const files = new Map(Object.entries(given).map(([file, text]) => [file, bytesOf(text)]));
  const isStudents = (file: string) => /^(exercises\/(own|hunts)|\.backups|\.cache)/.test(file);
  const read = (file: string) =>
    files.get(file) ?? (isStudents(file) ? undefined : disk.read(file));
  return {
    ...disk,
    read,
    sizeOf: (file: string) => read(file)?.length,
    write: (file: string, content) => void files.set(file, bytesOf(content)),
    remove: (file: string) => void files.delete(file),
    list: (folder: string) =>
      isStudents(folder)
        ? [...files.keys()]
            .filter((it) => it.startsWith(`${folder}/`))
            .map((it) => it.slice(folder.length + 1))
        : disk.list(folder),
  };
}
