import type { Color, Game } from './state.ts';

export const TONES: Record<Color, number> = { green: 415, red: 310, yellow: 252, blue: 209 };
export const BUZZ = { hertz: 42, ms: 1500 };

/** The quiet before Simon shows a sequence. */
export const PAUSE_MS = 800;
/** The dark between two signals, so that a repeat reads as two. */
const GAP_MS = 100;

function signalMs({ sequence }: Game): number {
  if (sequence.length <= 5) return 420;
  return sequence.length <= 13 ? 320 : 220;
}

/** How long Simon's turn lasts: it ends as the last signal goes dark. */
export function simonsTurnMs(game: Game): number {
  return PAUSE_MS + game.sequence.length * (signalMs(game) + GAP_MS) - GAP_MS;
}

/** The pad that is lit, by the player's hand or by Simon. */
export function litPad(game: Game): Color | undefined {
  if (game.held || game.phase !== 'simon' || game.waitedMs < PAUSE_MS) return game.held;
  const shown = game.waitedMs - PAUSE_MS;
  const beat = signalMs(game) + GAP_MS;
  return shown % beat < signalMs(game) ? game.sequence[Math.floor(shown / beat)] : undefined;
}

/** The pitch that is sounding, in hertz. */
export function toneOf(game: Game): number | undefined {
  if (game.buzzMs > 0) return BUZZ.hertz;
  const pad = litPad(game);
  return pad && TONES[pad];
}
