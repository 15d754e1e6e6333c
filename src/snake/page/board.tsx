import type { ComponentChildren, JSX } from 'preact';
import { showCell } from '../cells.ts';
import { PLAYER_COLORS } from '../colors.ts';
import type { Button } from '../page-hooks.ts';
import type { Readout } from '../play/readout.ts';
import type { Game } from '../state.ts';
import { Axes } from './axes.tsx';
import { groundOf } from './grounds.ts';
import type { Stage } from './use-stage.ts';

interface Props {
  stage: Stage;
  /** Without this, the features' buttons are not shown. */
  onButton?(this: void, label: string): void;
  /** The page's own buttons, shown beside the score. */
  tools?: ComponentChildren;
  /** What lies over the board. */
  children: ComponentChildren;
}

function Figure({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <span class="snake-figure">
      {label} <b>{value}</b>{' '}
    </span>
  );
}

function Figures({ game, gauges }: Readout): JSX.Element {
  return (
    <div class="snake-figures" data-duel={game.snakes.length > 1}>
      {game.snakes.map(({ player, score, lives }) => (
        <span class="snake-player" key={player}>
          {game.snakes.length > 1 && (
            <i style={{ borderColor: PLAYER_COLORS[player - 1] }}>P{player} </i>
          )}
          <Figure label="Score" value={score} />
          <Figure label="Lives" value={lives} />
        </span>
      ))}
      <Figure label="Level" value={game.level} />
      {gauges.map(({ label, value }) => (
        <Figure label={label} value={value} />
      ))}
    </div>
  );
}

function describe({ width, height, snakes }: Game): string {
  const heads = snakes.map(({ body, direction }) => `${showCell(body[0])} heading ${direction}`);
  return `Snake board, ${width} by ${height}. Head at ${heads.join(', and at ')}.`;
}

/** The canvas in its surround, with the score above it. */
export function Board({ stage, onButton, tools, children }: Props): JSX.Element {
  const { readout } = stage;
  const { game } = readout;

  const buttonsAt = (corner: Button['corner']): ComponentChildren =>
    onButton &&
    readout.buttons
      .filter((button) => button.corner === corner)
      .map(({ label }) => <button onClick={() => onButton(label)}>{label}</button>);

  const { showState } = stage.transport;
  const { frame } = groundOf(game.level);
  return (
    <div class="snake-room" ref={stage.room}>
      <div
        class={`snake-surround ${showState ? 'has-axes' : ''}`}
        style={{ '--frame': frame, '--see-through-frame': `${frame}ed` }}
      >
        <div class="snake-hud">
          {buttonsAt('top-left')}
          <Figures {...readout} />
          {tools}
          {buttonsAt('top-right')}
        </div>
        <div class="snake-field">
          <canvas
            ref={stage.canvas}
            data-board
            tabIndex={0}
            role="img"
            aria-label={describe(game)}
          />
          {showState && <Axes x={0} y={0} width={game.width} height={game.height} />}
          {children}
        </div>
      </div>
    </div>
  );
}
