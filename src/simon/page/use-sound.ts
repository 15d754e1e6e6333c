import { useLayoutEffect } from 'preact/hooks';
import { holdTone, playTones } from '../../ui/audio.ts';
import type { Scene } from '../play/live.ts';
import { toneOf, TONES } from '../signals.ts';

/** A tap on a trackpad is too short to hear as a note. */
const SHORTEST_TAP_MS = 120;
const FANFARE = [0, TONES.blue, TONES.yellow, TONES.red, TONES.green].map((hz, index) => ({
  hz: hz * 2,
  ms: index % 4 === 0 ? 350 : 110,
}));

/** Sounds whatever the model says is sounding, so that nothing can outlast its game. */
export function useSound({ game, lit }: Scene, isSilent: boolean): void {
  const hertz = isSilent ? undefined : (toneOf(game) ?? (lit && TONES[lit]));
  useLayoutEffect(() => {
    if (!hertz) return undefined;
    const stop = holdTone(hertz, 'square');
    const earliest = game.held ? performance.now() + SHORTEST_TAP_MS : 0;
    return () => {
      const rest = earliest - performance.now();
      if (rest > 0) setTimeout(stop, rest);
      else stop();
    };
  }, [hertz]);

  const isCheering = game.phase === 'won' && game.buzzMs === 0;
  useLayoutEffect(() => {
    if (isCheering && !isSilent) playTones(FANFARE);
  }, [isCheering]);
}
