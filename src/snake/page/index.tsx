import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TrackPage } from '../../ui/stage.ts';
import { stillScene, withHeadsMarked } from '../play/scene.ts';
import type { Game } from '../state.ts';
import { LiveStage } from './live-stage.tsx';
import { Moment } from './moment.tsx';
import { Painter } from './painter.ts';
import { ReplayStage } from './replay-stage.tsx';
import './card.css';
import './snake.css';

const PICTURE_PX = { width: 124, height: 150, cell: 26 };

function Picture({ state, label }: { state: unknown; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = state as Game;
  const side = Math.min(PICTURE_PX.width / game.width, PICTURE_PX.height / game.height);
  const cell = Math.max(1, Math.floor(Math.min(side, PICTURE_PX.cell) * devicePixelRatio));
  useLayoutEffect(() => {
    const scene = withHeadsMarked(stillScene(game));
    if (canvas.current) new Painter(canvas.current).paint(scene, cell);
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

export const page: TrackPage = { LiveStage, ReplayStage, Picture, Moment };
