import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PictureProps, TrackPage } from '../../ui/stage.ts';
import type { Game } from '../state.ts';
import './card.css';
import { ExampleMaker } from './example-maker.tsx';
import { LiveStage } from './live-stage.tsx';
import { Moment } from './moment.tsx';
import { paintStill } from './painter.ts';
import { ReplayStage } from './replay-stage.tsx';
import './snake.css';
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

export const page: TrackPage = {
  LiveStage,
  ReplayStage,
  Picture,
  Moment,
  ExampleMaker,
  WarmUpBoard,
};
