import type { HTMLAttributes, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { takerOfPointer } from '../../ui/input.ts';
import { Fingers, type Steering } from './controls.ts';

interface Options {
  canvas: RefObject<HTMLCanvasElement | null>;
  /** Names the card that has stopped the game, if one has. */
  card: string | undefined;
  onSwipe?(this: void, steering: Steering): void;
  onTap(this: void): void;
}

const placeOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY });
const isWithin = ({ target }: Event, selector: string): boolean =>
  (target as Element).closest(selector) !== null;

/** The handlers for a whole stage, as a thumb often lands beside the board that it aims at. */
export function useSwipes(options: Options): HTMLAttributes<HTMLDivElement> {
  const { canvas, card, onSwipe, onTap } = options;
  const [fingers] = useState(() => new Fingers());
  /** What the click that follows the last touch is to do. */
  const nextClick = useRef<'tap' | 'nothing' | 'usual'>('usual');
  fingers.noteCard(card, performance.now());

  function onPointerDown(event: PointerEvent): void {
    nextClick.current = 'usual';
    const taker = takerOfPointer(event);
    const isMouse = event.pointerType === 'mouse';
    // A mouse drags only on the board. A finger may begin anywhere, even on a button.
    if (isMouse && (taker !== 'game' || !isWithin(event, '.snake-field'))) return;
    const { left, width } = canvas.current!.getBoundingClientRect();
    fingers.down(event.pointerId, {
      at: placeOf(event),
      timeMs: performance.now(),
      // In a duel on one screen, each player has the side that their keys would be on.
      player: event.clientX < left + width / 2 ? 2 : 1,
      // A mouse click may only mean "give the keys back to the game".
      canTap: taker === 'game' && !isMouse && isWithin(event, '.snake-room'),
    });
    if (isMouse) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    const steering = fingers.move(event.pointerId, placeOf(event));
    if (steering) onSwipe?.(steering);
  }

  function onPointerUp(event: PointerEvent): void {
    onPointerMove(event);
    const touch = fingers.up(event.pointerId);
    if (touch === 'tap') nextClick.current = 'tap';
    if (touch === 'too early' && isWithin(event, '.snake-field')) nextClick.current = 'nothing';
  }

  // A tap waits for its click. If it closed a card sooner, the click would land on what lay under it.
  function onClickCapture(event: MouseEvent): void {
    const meaning = nextClick.current;
    nextClick.current = 'usual';
    if (meaning === 'usual' || event.detail === 0) return;
    event.preventDefault();
    if (meaning === 'tap') onTap();
    if (isWithin(event, 'button')) event.stopPropagation();
  }

  const onPointerCancel = (event: PointerEvent): void => void fingers.up(event.pointerId);
  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClickCapture };
}
