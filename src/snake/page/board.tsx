import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { takerOfPointer } from '../../ui/input.ts';
import { showCell } from '../cells.ts';
import { PLAYER_COLORS } from '../colors.ts';
import type { Button } from '../page-hooks.ts';
import type { Readout } from '../play/readout.ts';
import type { Game } from '../state.ts';
import { Swipe, type Steering } from './controls.ts';
import { groundOf } from './grounds.ts';
import type { Stage } from './use-stage.ts';

interface Props {
  stage: Stage;
  /** Without this, the features' buttons are not shown. */
  onButton?(this: void, label: string): void;
  onSwipe?(this: void, steering: Steering): void;
  onTap?(this: void): void;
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
    <div class="snake-figures">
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
export function Board({ stage, onButton, onSwipe, onTap, tools, children }: Props): JSX.Element {
  const { readout } = stage;
  const { game } = readout;
  const fingers = useRef(new Map<number, { swipe: Swipe; player: number }>()).current;

  const buttonsAt = (corner: Button['corner']): ComponentChildren =>
    onButton &&
    readout.buttons
      .filter((button) => button.corner === corner)
      .map(({ label }) => <button onClick={() => onButton(label)}>{label}</button>);

  function onPointerDown(event: PointerEvent): void {
    if (takerOfPointer(event) !== 'game') return;
    const field = event.currentTarget as HTMLElement;
    const { left, width } = field.getBoundingClientRect();
    // In a duel on one screen, each player has the side that their keys would be on.
    const player = event.clientX < left + width / 2 ? 2 : 1;
    const swipe = new Swipe({ x: event.clientX, y: event.clientY });
    fingers.set(event.pointerId, { swipe, player });
    if (event.isTrusted) field.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    const direction = finger?.swipe.moveTo({ x: event.clientX, y: event.clientY });
    if (finger && direction) onSwipe?.({ player: finger.player, direction });
  }

  function onPointerUp(event: PointerEvent): void {
    onPointerMove(event);
    // A mouse click may only mean "give the keys back to the game".
    if (fingers.get(event.pointerId)?.swipe.isTap && event.pointerType !== 'mouse') onTap?.();
    fingers.delete(event.pointerId);
  }

  const { frame } = groundOf(game.level);
  return (
    <div class="snake-room" ref={stage.room}>
      <div class="snake-surround" style={{ '--frame': frame, '--see-through-frame': `${frame}ed` }}>
        <div class="snake-hud">
          {buttonsAt('top-left')}
          <Figures {...readout} />
          {tools}
          {buttonsAt('top-right')}
        </div>
        <div
          class="snake-field"
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onPointerCancel={(event) => fingers.delete(event.pointerId)}
        >
          <canvas
            ref={stage.canvas}
            data-board
            tabIndex={0}
            role="img"
            aria-label={describe(game)}
          />
          {children}
        </div>
      </div>
    </div>
  );
}
