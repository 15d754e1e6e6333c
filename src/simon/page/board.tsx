import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { PAUSE_MS } from '../signals.ts';
import { COLORS, type Game } from '../state.ts';
import { StateView } from './moment.tsx';
import { Pad } from './pad.tsx';
import type { Hand } from './use-keys.ts';
import type { Stage } from './use-stage.ts';

interface Props {
  stage: Stage;
  hand?: Hand;
  /** Shown in place of the game's own words. */
  notice?: string;
  /** In the hub where they are large enough there, and otherwise beside the toy. */
  menus?: ComponentChildren;
  /** The hub's controls. */
  children: ComponentChildren;
}

const CRAMPED = matchMedia('(pointer: coarse), (width <= 30rem), (height <= 30rem)');
const cramped = signal(CRAMPED.matches);
CRAMPED.addEventListener('change', ({ matches }) => (cramped.value = matches));

/** A tap glows for a moment. Simon's signals do not: the dark between them must be dark. */
function hasAfterglow({ phase, timeMs, waitedMs }: Game): boolean {
  return phase !== 'simon' || (timeMs > PAUSE_MS && waitedMs < PAUSE_MS);
}

/** The toy, and the words under it. It reads the model, and changes nothing. */
export function Board({ stage, hand, notice, menus, children }: Props): JSX.Element {
  const isCramped = cramped.value;
  const { game, lit, status, countdown, scoreboard } = stage.scene;
  // Several players play to the last color, so they have no goal for a ring to fill towards.
  const ring = game.players > 1 ? 0 : Math.min(1, Math.max(0, scoreboard?.ring ?? 0));
  return (
    <>
      <div class="simon-room">
        <div
          class="simon-toy"
          role="group"
          aria-label="Simon"
          tabIndex={-1}
          data-board
          data-phase={game.buzzMs > 0 ? 'buzzing' : game.phase}
          data-afterglow={hasAfterglow(game)}
        >
          {COLORS.map((color) => (
            <Pad
              key={color}
              color={color}
              isLit={lit === color}
              isOut={!game.colors.includes(color)}
              hand={hand}
            />
          ))}
          <div class="simon-collar" style={{ '--ring': ring }}>
            <div class="simon-hub" data-menus-below={isCramped && Boolean(menus)}>
              {scoreboard ? (
                <output class="simon-score" aria-label="Score" aria-live="off">
                  {scoreboard.number}
                </output>
              ) : (
                <b translate={false} class="simon-name">
                  simon
                </b>
              )}
              {!isCramped && menus}
              {children}
            </div>
          </div>
        </div>
      </div>
      <p class="simon-words">
        <span role="status">{notice ?? status}</span>
        {countdown && <b role="timer">{countdown}</b>}
        <span class="simon-spoken" aria-live="assertive">
          {game.phase === 'simon' && !game.held && lit}
        </span>
      </p>
      {isCramped && menus && <div class="simon-menus">{menus}</div>}
      {stage.transport.showState && <StateView game={game} />}
    </>
  );
}
