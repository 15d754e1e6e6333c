import type { JSX } from 'preact';
import { showValue } from '../../base/show-value.ts';
import { COLORS, type Game } from '../state.ts';
import { Pad } from './pad.tsx';

const SHOWN = ['phase', 'position', 'score', 'goal', 'waitedMs', 'sequence', 'colors'] as const;

export function StateView({ game }: { game: Game }): JSX.Element {
  return (
    <section
      class="state simon-state"
      aria-label="The game's state"
      tabIndex={0}
      translate={false}
      data-scrolls
    >
      {SHOWN.map((name) => (
        <span key={name}>
          <i>game.{name}</i> {showValue(game[name])}
        </span>
      ))}
    </section>
  );
}

/** A game in the middle of a student's function, which may have left anything in it. */
export function Moment({ state, lit }: { state: unknown; lit: unknown[] }): JSX.Element {
  const game = state as Game;
  return (
    <>
      <div
        class="simon-room"
        role="img"
        aria-label={`Simon${lit.length > 0 ? `, with ${lit.join(', ')} lit` : ''}`}
      >
        <div class="simon-toy" inert>
          {COLORS.map((color) => (
            <Pad
              key={color}
              color={color}
              isLit={lit.includes(color)}
              isOut={![game.colors].flat().includes(color)}
            />
          ))}
          <div class="simon-collar">
            <div class="simon-hub">
              <b class="simon-name">simon</b>
            </div>
          </div>
        </div>
      </div>
      <StateView game={game} />
    </>
  );
}
