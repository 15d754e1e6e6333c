import { useLayoutEffect, useRef } from 'preact/hooks';
import { isKeyTaken } from '../../ui/keys.ts';
import { letterOf, steeringOf, type Steering } from './controls.ts';

/**
 * Gives the game the keys that nothing else in the page wants. `actions` go by lower-case key.
 * None of them scrolls the page, and a held key counts once, unless `repeats` lets it steer.
 */
export function useKeys(
  onSteer: (steering: Steering) => void,
  actions: Record<string, (() => void) | undefined>,
  repeats = false,
): void {
  const latest = useRef({ onSteer, actions });
  latest.current = { onSteer, actions };
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isKeyTaken(event)) return;
      const steering = steeringOf(event);
      const action = latest.current.actions[letterOf(event)];
      if (!steering && !action) return;
      event.preventDefault();
      if (event.repeat && !(steering && repeats)) return;
      if (steering) latest.current.onSteer(steering);
      else action?.();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
