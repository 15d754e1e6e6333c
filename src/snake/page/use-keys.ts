import { useGameKeys, type Actions } from '../../ui/input.ts';
import { steeringOf, type Steering } from './controls.ts';

/** A held key steers once, unless it `repeats`. */
export function useKeys(
  onSteer: (steering: Steering) => void,
  actions: Actions,
  repeats = false,
): void {
  useGameKeys((event) => {
    const steering = steeringOf(event);
    if (steering && (repeats || !event.repeat)) onSteer(steering);
    return steering !== undefined;
  }, actions);
}
