import { useLayoutEffect, useRef } from 'preact/hooks';
import { isKeyTaken } from '../../ui/keys.ts';
import { COLORS, type Color } from '../state.ts';

/** Four keys in a square like the pads, whatever letters a keyboard prints on them. */
const SQUARE = ['KeyQ', 'KeyW', 'KeyA', 'KeyS'];

/** What presses the pads and lets them go. */
export interface Hand {
  down(this: void, color: Color): void;
  up(this: void, color: Color): void;
}

function padOf({ key, code, target }: KeyboardEvent): Color | undefined {
  const focused = (key === ' ' || key === 'Enter') && (target as HTMLElement).dataset?.pad;
  const named = COLORS.find((color) => color === focused || color[0] === key.toLowerCase());
  return (
    named ?? COLORS[SQUARE.indexOf(code)] ?? COLORS[Number(code.replace(/^(Digit|Numpad)/, '')) - 1]
  );
}

/** A pad stays down as long as its key does. `actions` go by lower-case key. */
export function useKeys(actions: Record<string, (() => void) | undefined>, hand?: Hand): void {
  const latest = useRef({ actions, hand });
  latest.current = { actions, hand };
  useLayoutEffect(() => {
    const held = new Map<string, Color>();
    const onDown = (event: KeyboardEvent): void => {
      const pad = padOf(event);
      const isOwnButton = pad && (event.key === ' ' || event.key === 'Enter');
      if (!isOwnButton && isKeyTaken(event)) return;
      const action = latest.current.actions[event.key.toLowerCase()];
      if (!pad && !action) return;
      event.preventDefault();
      if (event.repeat) return;
      if (!pad) return action?.();
      held.set(event.code, pad);
      latest.current.hand?.down(pad);
    };
    const onUp = (event: KeyboardEvent): void => {
      const pad = held.get(event.code);
      if (!pad) return;
      event.preventDefault();
      held.delete(event.code);
      latest.current.hand?.up(pad);
    };
    // A window that has lost the focus is never told that its keys came up.
    const onBlur = (): void => {
      for (const pad of held.values()) latest.current.hand?.up(pad);
      held.clear();
    };
    const listening = new AbortController();
    addEventListener('keydown', onDown, { signal: listening.signal });
    addEventListener('keyup', onUp, { signal: listening.signal });
    addEventListener('blur', onBlur, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
