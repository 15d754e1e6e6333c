import { inForce } from '../../rules/feature.ts';
import { ask, contextOf } from '../context.ts';
import { draftOf } from '../engine.ts';
import type { Button, Gauge, Screen } from '../page-hooks.ts';
import type { Game } from '../state.ts';

/** All that the hooks say about a game in words. */
export interface Readout {
  game: Game;
  gauges: Gauge[];
  buttons: Button[];
  greeting?: string;
  /** The splash screen before the first key, or the game-over screen after the last. */
  screen?: Screen;
}

export function readoutOf(game: Game): Readout {
  const draft = draftOf(game);
  const readout: Readout = {
    game,
    gauges: ask(draft, 'gauges', [], draft),
    buttons: ask(draft, 'buttons', []),
  };
  if (game.status !== 'playing') {
    readout.screen = ask(draft, 'gameOverScreen', draft);
  } else if (game.waiting && game.ticks === 0) {
    readout.greeting = ask(draft, 'greeting');
    readout.screen = ask(draft, 'splashScreen', draft);
  }
  return readout;
}

export function helpOf(game: Game): Screen | undefined {
  const rules = inForce(contextOf(game).rules.features).map(({ rule }) => rule);
  return ask(draftOf(game), 'helpScreen', rules);
}
