import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { showValue } from '../../base/show-value.ts';
import type { WarmUpBoardProps } from '../../ui/stage.ts';
import { isOnBoard, sameCell, showCell } from '../cells.ts';
import { snakeKinds } from '../play/rules.ts';
import type { Scene } from '../play/scene.ts';
import type { WarmUpPicture } from '../play/warm-up-picture.ts';
import type { Cell, Game } from '../state.ts';
import { Painter } from './painter.ts';
import './warm-up-board.css';

const CELL_PX = 96;

function placesOf({ width, height }: Game): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
}

/** What is on a cell, for someone who cannot see the board. */
function whatIsOn({ game, figures: [figure] }: Scene, cell: Cell): string {
  const index = figure.snake.body.findIndex((it) => sameCell(it, cell));
  if (index < 0) return game.items.find(({ at }) => sameCell(at, cell))?.kind ?? '';
  return `${index === 0 ? 'the head' : 'a part of the snake'}, ${figure.colors[index]}`;
}

function inWords(scene: Scene): string {
  const { game } = scene;
  const [snake] = game.snakes;
  const things = [...snake.body, ...game.items.map(({ at }) => at)].map(
    (cell) => `${showCell(cell)}: ${whatIsOn(scene, cell)}`,
  );
  const state = snake.alive ? `is going ${snake.direction}` : 'has crashed';
  return `${game.width} cells across and ${game.height} down. The snake ${state}. ${[...new Set(things)].join('. ')}.`;
}

function Numbers({ count, side }: { count: number; side: 'x' | 'y' }): JSX.Element {
  return (
    <div class={`numbers of-${side}`} aria-hidden="true">
      <i>{side}</i>
      {Array.from({ length: count }, (_, at) => (
        <span key={at}>{at}</span>
      ))}
    </div>
  );
}

/** One small game, standing still, with large cells. */
export function WarmUpBoard({
  catalogue,
  picture,
  label,
  hasRun,
  picking,
}: WarmUpBoardProps): JSX.Element {
  const { scene, greeting, showsScore, numbersParts, numbersCells } = picture as WarmUpPicture;
  const { game } = scene;
  const [snake] = game.snakes;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) new Painter(canvas.current).paint(scene, snakeKinds(catalogue), CELL_PX);
  }, [scene]);
  const on = ({ x, y }: Cell): { gridArea: string } => ({ gridArea: `${y + 1} / ${x + 1}` });
  const parts = [...snake.body.entries()].filter(([, cell]) => isOnBoard(game, cell));

  return (
    <figure class="warm-up-board" style={{ '--across': game.width, '--down': game.height }}>
      {greeting !== undefined && (
        <p class="greeting" translate={false}>
          {greeting}
        </p>
      )}
      <figcaption>
        <span>{label}</span>{' '}
        {showsScore && (
          <span>
            Score <b>{snake.score}</b>
          </span>
        )}
      </figcaption>
      <div class={numbersCells ? 'field has-numbers' : 'field'} translate={false}>
        {numbersCells && <Numbers count={game.width} side="x" />}
        {numbersCells && <Numbers count={game.height} side="y" />}
        <canvas ref={canvas} role="img" aria-label={inWords(scene)} />
        <div class="cells" aria-hidden="true">
          {parts.map(([index, cell]) => (
            <span key={index} style={on(cell)}>
              {index === 0 && <i class={`eyes ${snake.direction}`} />}
              {numbersParts && (hasRun || !picking) && <b>{index}</b>}
            </span>
          ))}
        </div>
        {picking && (
          <div class="cells" role="radiogroup" aria-label={picking.question}>
            {placesOf(game).map((cell) => (
              <input
                key={showCell(cell)}
                type="radio"
                name="cell"
                aria-label={[`x ${cell.x}, y ${cell.y}`, whatIsOn(scene, cell)]
                  .filter(Boolean)
                  .join(', ')}
                checked={picking.chosen === showValue(cell)}
                onChange={() => picking.onPick(showValue(cell))}
              />
            ))}
          </div>
        )}
      </div>
    </figure>
  );
}
