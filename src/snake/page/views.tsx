import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PictureProps, TrackViews } from '../../ui/stage.ts';
import type { Game } from '../state.ts';
import { ExampleMaker } from './example-maker.tsx';
import { Moment } from './moment.tsx';
import { paintStill } from './painter.ts';
import { WarmUpBoard } from './warm-up-board.tsx';

const PICTURE_PX = { width: 124, height: 150, cell: 26 };

function Picture({ catalogue, state, label }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = state as Game;
  const side = Math.min(PICTURE_PX.width / game.width, PICTURE_PX.height / game.height);
  const cell = Math.max(1, Math.floor(Math.min(side, PICTURE_PX.cell) * devicePixelRatio));
  useLayoutEffect(() => {
    paintStill(canvas.current, catalogue, game, cell);
  }, [game, cell]);
  const width = (game.width * cell) / devicePixelRatio;
  return (
    <canvas
      ref={canvas}
      class="snake-picture"
      style={{ width: `${width}px` }}
      role="img"
      aria-label={label}
    />
  );
}

export const views: TrackViews = { Picture, Moment, ExampleMaker, WarmUpBoard };
