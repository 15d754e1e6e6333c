import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { focusBoard } from '../../ui/focus.ts';
import { takerOfPointer } from '../../ui/input.ts';
import type { Color } from '../state.ts';
import type { Hand } from './use-keys.ts';

/** A shape and a letter tell each pad from the others without its color. */
const SHAPES: Record<Color, string> = {
  green: 'M12 2a10 10 0 1 0 .01 0z',
  red: 'M12 .5L23.5 12 12 23.5 .5 12z',
  yellow: 'M12-1.5L24 19.5H0z',
  blue: 'M3 3h18v18H3z',
};

export function Badge({ color }: { color: Color }): JSX.Element {
  return (
    <svg class="simon-badge" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[color]} />
      <text x="12" y="16">
        {color[0].toUpperCase()}
      </text>
    </svg>
  );
}

interface Props {
  color: Color;
  isLit: boolean;
  isOut: boolean;
  hand?: Hand;
}

export function Pad({ color, isLit, isOut, hand }: Props): JSX.Element {
  const wasPointedAt = useRef(false);
  const onPointerDown = (event: PointerEvent): void => {
    if (takerOfPointer(event) !== 'game') return;
    wasPointedAt.current = true;
    hand?.down(color);
  };
  // A screen reader or voice control sends a click alone, with no pointer going down or up.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail === 0 && !wasPointedAt.current) {
      hand?.down(color);
      hand?.up(color);
    }
    wasPointedAt.current = false;
  };
  const keepKeys = (event: MouseEvent): void => {
    event.preventDefault();
    focusBoard();
  };
  const letGo = (event: PointerEvent): void => {
    if (wasPointedAt.current) hand?.up(color);
    if (event.type === 'pointerleave' && event.pointerType === 'mouse') {
      wasPointedAt.current = false;
    }
  };
  return (
    <button
      class={`simon-pad simon-${color}`}
      data-pad={color}
      data-plays
      aria-label={color}
      aria-pressed={isLit}
      aria-disabled={isOut}
      aria-keyshortcuts={color[0].toUpperCase()}
      onPointerDown={onPointerDown}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onMouseDown={keepKeys}
      onContextMenu={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Badge color={color} />
    </button>
  );
}
