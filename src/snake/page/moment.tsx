import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MomentProps } from '../../ui/stage.ts';
import { showCell } from '../cells.ts';
import { areaAround, closeUp, headIn } from '../play/close-up.ts';
import type { Cell, Game } from '../state.ts';
import { Axes } from './axes.tsx';
import { paintStill } from './painter.ts';
import './still-boards.css';

const SIDE_PX = 720;
const LONGEST_WHOLE_SIDE = 40;
const CLOSE_UP_CELLS = 20;

/** A game in the middle of a student's function. It has a margin of one cell, for cells just off the board. */
export function Moment({ catalogue, state, lit }: MomentProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = state as Game;
  const cells = (lit as Cell[]).filter(
    ({ x, y }) => x >= -1 && x <= game.width && y >= -1 && y <= game.height,
  );
  const isWhole = Math.max(game.width, game.height) <= LONGEST_WHOLE_SIDE;
  const area = areaAround(game, [cells[0] ?? headIn(game)], isWhole ? Infinity : CLOSE_UP_CELLS);
  const [across, down] = [area.width + 2, area.height + 2];
  useLayoutEffect(() => {
    const cell = Math.max(1, Math.floor(SIDE_PX / Math.max(across, down)));
    paintStill(canvas.current, catalogue, closeUp(game, area), cell);
  }, [game, area.x, area.y]);
  const inView = cells
    .map(({ x, y }) => ({ x: x - area.x, y: y - area.y }))
    .filter(({ x, y }) => x >= -1 && x <= area.width && y >= -1 && y <= area.height);
  const box = (x: number, y: number, width = 1, height = 1): Record<string, string> => ({
    left: `${((x + 1) / across) * 100}%`,
    top: `${((y + 1) / down) * 100}%`,
    width: `${(width / across) * 100}%`,
    height: `${(height / down) * 100}%`,
  });
  const label = `The board${cells.length > 0 ? `, lit at ${cells.slice(0, 8).map(showCell).join(', ')}` : ''}`;
  return (
    <>
      <div class="snake-moment">
        <div role="img" aria-label={label} style={{ '--shape': across / down }}>
          <div style={box(0, 0, area.width, area.height)}>
            <canvas ref={canvas} />
            <Axes {...area} />
          </div>
          {inView.map(({ x, y }) => (
            <i style={box(x, y)} />
          ))}
        </div>
      </div>
      {!isWhole && (
        <small class="snake-area">
          This is part of a board of {game.width} by {game.height}.
        </small>
      )}
    </>
  );
}
