import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MomentProps } from '../../ui/stage.ts';
import { showCell } from '../cells.ts';
import type { Cell, Game } from '../state.ts';
import { paintStill } from './painter.ts';

const SIDE_PX = 720;

/** A game in the middle of a student's function. It has a margin of one cell, for cells just off the board. */
export function Moment({ catalogue, state, lit }: MomentProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = state as Game;
  const [across, down] = [game.width + 2, game.height + 2];
  useLayoutEffect(() => {
    const cell = Math.max(1, Math.floor(SIDE_PX / Math.max(across, down)));
    paintStill(canvas.current, catalogue, game, cell, 'edges');
  }, [game]);
  const cells = (lit as Cell[]).filter(
    ({ x, y }) => x >= -1 && x <= game.width && y >= -1 && y <= game.height,
  );
  const box = (x: number, y: number, width = 1, height = 1): Record<string, string> => ({
    left: `${((x + 1) / across) * 100}%`,
    top: `${((y + 1) / down) * 100}%`,
    width: `${(width / across) * 100}%`,
    height: `${(height / down) * 100}%`,
  });
  const label = `The board${cells.length > 0 ? `, lit at ${cells.slice(0, 8).map(showCell).join(', ')}` : ''}`;
  return (
    <div class="snake-moment">
      <div role="img" aria-label={label} style={{ '--shape': across / down }}>
        <canvas ref={canvas} style={box(0, 0, game.width, game.height)} />
        {cells.map(({ x, y }) => (
          <i style={box(x, y)} />
        ))}
      </div>
    </div>
  );
}
