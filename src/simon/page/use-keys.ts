import { useLayoutEffect, useRef } from 'preact/hooks';
import { letterOf, useGameKeys, type Actions } from '../../ui/input.ts';
import { COLORS, type Color } from '../state.ts';

/** Four keys in a square like the pads, whatever letters a keyboard prints on them. */
const SQUARE = ['KeyQ', 'KeyW', 'KeyA', 'KeyS'];

/** What presses the pads and lets them go. */
export interface Hand {
  down(this: void, color: Color): void;
  up(this: void, color: Color): void;
}

function padOf(event: KeyboardEvent): Color | undefined {
  const { key, code, target } = event;
  const focused = (key === ' ' || key === 'Enter') && (target as HTMLElement).dataset?.pad;
  const named = COLORS.find((color) => color === focused || color[0] === letterOf(event));
  return (
    named ?? COLORS[SQUARE.indexOf(code)] ?? COLORS[Number(code.replace(/^(Digit|Numpad)/, '')) - 1]
  );
}

/** A pad stays down as long as its key does. */
export function useKeys(actions: Actions, hand?: Hand): void {
  const held = useRef(new Map<string, Color>()).current;
  const latest = useRef(hand);
  latest.current = hand;
  useGameKeys((event) => {
    const pad = padOf(event);
    if (pad && !event.repeat) {
      held.set(event.code, pad);
      hand?.down(pad);
    }
    return pad !== undefined;
  }, actions);

  useLayoutEffect(() => {
    const onUp = (event: KeyboardEvent): void => {
      const pad = held.get(event.code);
      if (!pad) return;
      event.preventDefault();
      held.delete(event.code);
      latest.current?.up(pad);
    };
    // A window that has lost the focus is never told that its keys came up.
    const onBlur = (): void => {
      for (const pad of held.values()) latest.current?.up(pad);
      held.clear();
    };
    const listening = new AbortController();
    addEventListener('keyup', onUp, { signal: listening.signal });
    addEventListener('blur', onBlur, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
