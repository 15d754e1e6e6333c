import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { featuresOf, type Catalogue } from '../../course/catalogue.ts';
import { letterOf } from '../../ui/input.ts';
import type { ExampleMakerProps } from '../../ui/stage.ts';
import { DIRECTIONS, sameCell, showCell } from '../cells.ts';
import type { SnakeFeature } from '../feature.ts';
import {
  BLANK_DRAWING,
  boardAfter,
  gameOf,
  SIZE,
  testOf,
  withClickAfter,
  withItemAt,
  withSnakeAt,
  type Drawing,
  type Sketch,
} from '../play/example.ts';
import type { Cell, Direction } from '../state.ts';
import './example-maker.css';
import { paintStill } from './painter.ts';

const CELL_PX = 80;
const SNAKE = 'snake';
const CELLS = Array.from({ length: SIZE.width * SIZE.height }, (_, at) => ({
  x: at % SIZE.width,
  y: Math.floor(at / SIZE.width),
}));

function whatIsAt({ body, items }: Sketch, cell: Cell): string {
  const part = body.findIndex((it) => sameCell(it, cell));
  if (part >= 0) return part === 0 ? 'head' : `segment ${part}`;
  return items.find(({ at }) => sameCell(at, cell))?.kind ?? 'empty';
}

interface BoardProps {
  catalogue: Catalogue;
  label: string;
  sketch: Sketch;
  onCell(this: void, cell: Cell): void;
}

function Board({ catalogue, label, sketch, onCell }: BoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintStill(canvas.current, catalogue, gameOf(sketch), CELL_PX), [sketch]);
  return (
    <div class="sketch" role="group" aria-label={label} style={{ '--across': SIZE.width }}>
      <canvas ref={canvas} aria-hidden="true" />
      {CELLS.map((cell) => (
        <button
          type="button"
          aria-label={`${showCell(cell)}, ${whatIsAt(sketch, cell)}`}
          onClick={() => onCell(cell)}
        />
      ))}
    </div>
  );
}

/** An apple is offered only where something replaces it, and so has eaten it. */
function kindsIn(features: SnakeFeature[]): string[] {
  const hasApples = features.some(({ hooks }) => hooks.includes('appleCell'));
  return [
    ...(hasApples ? ['apple'] : []),
    ...features.flatMap((it) => Object.keys(it.items ?? {})),
  ];
}

/** By the game's flags, each drawing with those before it, so that closing the box loses nothing. */
const unfinished = new Map<string, Drawing[]>();

export function ExampleMaker({ catalogue, flags, onMade }: ExampleMakerProps): JSX.Element {
  const kinds = kindsIn(featuresOf(catalogue, flags));
  const [tool, setTool] = useState(SNAKE);
  const [drawings, setDrawings] = useState(unfinished.get(flags.join()) ?? [BLANK_DRAWING]);
  const [whatIsMissing, setMissing] = useState('');
  const drawing = drawings[drawings.length - 1];
  const { before, key, ticks, dies } = drawing;
  const after = boardAfter(drawing);

  function keep(all: Drawing[]): void {
    unfinished.set(flags.join(), all);
    setDrawings(all);
  }
  const change = (news: Partial<Drawing>): void => keep([...drawings, { ...drawing, ...news }]);
  const undo = (): void => keep(drawings.slice(0, Math.max(1, drawings.length - 1)));

  function undoByKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && letterOf(event) === 'z';
    if (isUndo && !(event.target instanceof HTMLInputElement)) undo();
  }

  function write(form: FormData): void {
    const field = (name: string): string => (form.get(name) as string).trim();
    if (before.body.length < 2)
      return setMissing('Draw a snake of 2 cells or more on the first board.');
    if (!dies && after.body.length === 0)
      return setMissing('On the second board, draw where the snake should be.');
    const example = {
      name: field('name') || 'my example',
      key,
      ticks,
      score: field('score') ? Number(field('score')) : undefined,
    };
    unfinished.delete(flags.join());
    onMade(testOf(catalogue, { ...example, before, after: dies ? undefined : after, kinds }));
  }

  return (
    <form
      class="example-maker"
      onKeyDown={undoByKey}
      onSubmit={(event) => {
        event.preventDefault();
        write(new FormData(event.currentTarget));
      }}
    >
      <p>Click the snake's cells, from its head to its tail. Click a cell again to clear it.</p>
      {kinds.length > 0 && (
        <div class="choices" role="group" aria-label="What a click places">
          Place:
          {[SNAKE, ...kinds].map((it) => (
            <button type="button" key={it} aria-pressed={it === tool} onClick={() => setTool(it)}>
              {it}
            </button>
          ))}
        </div>
      )}
      <div class="stages">
        <div>
          <h3>1. Before</h3>
          <Board
            catalogue={catalogue}
            label="Before"
            sketch={before}
            onCell={(cell) =>
              change({
                before:
                  tool === SNAKE ? withSnakeAt(before, cell, true) : withItemAt(before, cell, tool),
              })
            }
          />
        </div>
        <div class="between">
          <h3>2. Then</h3>
          <label>
            Press{' '}
            <select
              value={key ?? ''}
              onChange={({ currentTarget: { value } }) =>
                change({ key: (value || undefined) as Direction | undefined })
              }
            >
              <option value="">no key</option>
              {DIRECTIONS.map((it) => (
                <option key={it} value={it}>
                  {it}
                </option>
              ))}
            </select>
          </label>
          <label>
            Moves{' '}
            <input
              type="number"
              required
              min="1"
              max="20"
              value={ticks || ''}
              onInput={({ currentTarget }) => change({ ticks: Number(currentTarget.value) })}
            />
          </label>
        </div>
        <div>
          <h3>3. What should happen</h3>
          {!dies && (
            <Board
              catalogue={catalogue}
              label="After"
              sketch={after}
              onCell={(cell) =>
                change(withClickAfter(drawing, cell, tool === SNAKE ? undefined : tool))
              }
            />
          )}
          <div class="choices">
            <label>
              <input type="checkbox" checked={dies} onChange={() => change({ dies: !dies })} /> It
              dies
            </label>
            <label>
              Score <input name="score" type="number" placeholder="any" />
            </label>
          </div>
        </div>
      </div>
      <div class="choices">
        <label>
          Its name <input name="name" autocomplete="off" placeholder="my example" maxLength={100} />
        </label>
        <button type="button" onClick={undo}>
          Undo
        </button>
        <button class="primary">Write the test</button>
        <span role="alert">{whatIsMissing}</span>
      </div>
    </form>
  );
}
