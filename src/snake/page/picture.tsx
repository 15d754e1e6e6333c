import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PictureProps } from '../../ui/stage.ts';
import { areaThatMatters, closeUp } from '../play/close-up.ts';
import type { Game } from '../state.ts';
import { paintStill } from './painter.ts';
import './still-boards.css';

const PX = { width: 124, height: 150, largestCell: 26, smallestCell: 4 };
const CLOSE_UP_CELLS = 12;

const cellPxOf = ({ width, height }: Pick<Game, 'width' | 'height'>): number =>
  Math.min(PX.width / width, PX.height / height, PX.largestCell);

/** One of a failed test's boards. */
export function Picture({ catalogue, state, label, row = [state] }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = state as Game;
  const isWhole = cellPxOf(game) >= PX.smallestCell;
  const area = areaThatMatters(game, row as Game[], isWhole ? Infinity : CLOSE_UP_CELLS);
  const { x, y, width, height } = area;
  const cell = Math.max(1, Math.floor(cellPxOf(area) * devicePixelRatio));
  useLayoutEffect(() => {
    paintStill(canvas.current, catalogue, closeUp(game, area), cell);
  }, [game, cell, x, y]);
  return (
    <>
      <canvas
        ref={canvas}
        class="snake-picture"
        style={{ width: `${(width * cell) / devicePixelRatio}px` }}
        role="img"
        aria-label={label}
      />
      {!isWhole && (
        <small class="snake-area">
          {width < game.width && (
            <span>
              only x = {x} to {x + width - 1}
            </span>
          )}
          {height < game.height && (
            <span>
              only y = {y} to {y + height - 1}
            </span>
          )}
        </small>
      )}
    </>
  );
}
