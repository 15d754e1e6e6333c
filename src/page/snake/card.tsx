import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../snake/state.ts';
import type { Readout } from './readout.ts';

export interface Notice {
  /** A banner keeps clear of the snake. A splash does too, in larger type. A sheet covers it. */
  form: 'banner' | 'splash' | 'sheet';
  title?: string;
  lines?: string[];
  /** The lines are a list, and may be many. */
  isList?: boolean;
  prompt?: string;
}

export const byTouch = (): boolean => matchMedia('(pointer: coarse)').matches;

export function endingOf({ status, snakes, winner, reason }: Game): Notice {
  const isDuel = snakes.length > 1;
  const won = isDuel ? `Player ${winner} wins!` : 'You win!';
  const lost = isDuel ? 'Game over: a draw' : 'Game over';
  return { form: 'banner', title: status === 'won' ? won : lost, lines: [reason] };
}

/** What a live game has to say when it is not moving. */
export function noticeOf({ game, greeting, screen }: Readout, paused: boolean): Notice | undefined {
  if (game.status !== 'playing') {
    const prompt = byTouch() ? 'Tap to play again' : 'Press Space or Enter to play again';
    return { ...endingOf(game), ...(screen && { ...screen, form: 'sheet' }), prompt };
  }
  if (paused) {
    return {
      form: 'banner',
      title: 'Paused',
      prompt: byTouch() ? 'Tap to go on' : 'Press P to go on',
    };
  }
  if (!game.waiting) return undefined;
  const action = byTouch() ? 'Swipe' : 'Press an arrow key';
  if (game.ticks > 0) {
    const title = game.reason || `Level ${game.level}`;
    return { form: 'banner', title, prompt: `${action} to go on` };
  }
  const prompt = `${action} to start`;
  if (screen) return { ...screen, form: 'splash', prompt };
  const seats = byTouch()
    ? 'Player 1 swipes on the right, player 2 on the left.'
    : 'Player 1 has the arrows, player 2 has WASD.';
  return { form: 'banner', title: greeting, lines: game.snakes.length > 1 ? [seats] : [], prompt };
}

interface Props {
  notice: Notice | undefined;
  game: Game;
  children?: ComponentChildren;
}

/** Always in the page, even when empty, so that a screen reader announces what comes into it. */
export function Card({ notice, game, children }: Props): JSX.Element {
  const { form = 'empty', title, lines = [], isList, prompt } = notice ?? {};
  const side = game.snakes[0].body[0].y < game.height * 0.42 ? 'low' : 'high';
  return (
    <div class={`snake-veil ${form} ${side}`}>
      <div class="snake-card" {...(form === 'sheet' && { tabIndex: 0, 'data-scrolls': true })}>
        <div role="status">
          {title && <h2>{title}</h2>}
          {isList ? (
            <ul>
              {lines.map((line) => (
                <li>{line}</li>
              ))}
            </ul>
          ) : (
            lines.map((line) => <p>{line}</p>)
          )}
        </div>
        {children}
        {prompt && <p class="snake-prompt">{prompt}</p>}
      </div>
    </div>
  );
}
