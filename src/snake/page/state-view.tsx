import type { JSX } from 'preact';
import { showValue } from '../../base/show-value.ts';
import { showCell } from '../cells.ts';
import type { Cell, Game } from '../state.ts';

const MOST_CELLS = 12;

function showCells(cells: Cell[]): string {
  const more = cells.length > MOST_CELLS ? ` and ${cells.length - MOST_CELLS} more` : '';
  return cells.slice(0, MOST_CELLS).map(showCell).join(' ') + more;
}

function showFields(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${showValue(value)}`)
    .join(', ');
}

function rowsOf(game: Game): string[][] {
  const { ticks, timeMs, applesInLevel, width, height, status, seed, items } = game;
  const snakeRows = game.snakes.flatMap((snake, index) => {
    const name = game.snakes.length > 1 ? `snakes[${index}]` : 'snake';
    const { direction, turns, applesEaten, alive, memory } = snake;
    return [
      [`${name}.body`, showCells(snake.body)],
      [name, showFields({ direction, turns, applesEaten, alive })],
      [`${name}.memory`, showFields(memory)],
    ];
  });
  const itemRows = [...new Set(items.map(({ kind }) => kind))].map((kind) => [
    `'${kind}'`,
    showCells(items.filter((item) => item.kind === kind).map(({ at }) => at)),
  ]);
  return [
    ...snakeRows,
    ...itemRows,
    ['game', showFields({ ticks, timeMs, applesInLevel, width, height, status, seed })],
    ['game.memory', showFields(game.memory)],
  ].filter(([, value]) => value !== '');
}

/** The state, under the names that a student's code would use. */
export function StateView({ game }: { game: Game }): JSX.Element {
  return (
    <section
      class="state snake-state"
      aria-label="The game's state"
      tabIndex={0}
      translate={false}
      data-scrolls
    >
      <dl>
        {rowsOf(game).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
