import type { ComponentChildren, JSX } from 'preact';
import { byTouch } from '../../ui/focus.ts';
import { PLAYER_COLORS } from '../colors.ts';
import type { Readout } from '../play/readout.ts';
import type { Cell, Game } from '../state.ts';

export interface Notice {
  /** A banner keeps clear of the snake. A splash does too, in larger type. A sheet covers it. */
  form: 'banner' | 'splash' | 'sheet';
  title?: string;
  lines?: string[];
  /** The lines are a list, and may be many. */
  isList?: boolean;
  prompt?: string;
}

export function endingOf({ status, snakes, winner, reason }: Game): Notice {
  const isDuel = snakes.length > 1;
  const won = isDuel ? `Player ${winner} wins!` : 'You win!';
  const lost = isDuel ? 'Game over: a draw' : 'Game over';
  return { form: 'banner', title: status === 'won' ? won : lost, lines: [reason] };
}

function seatsOf({ snakes }: Game): string[] {
  if (snakes.length < 2) return [];
  return byTouch()
    ? ['Player 1 swipes on the right half, player 2 on the left.']
    : ['Player 1 has the arrows, player 2 has WASD.'];
}

/** What the page adds to the help. */
export function controlsOf(game: Game): string[] {
  return [...seatsOf(game), ...(byTouch() ? [] : ['P pauses, and goes on again.'])];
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
  // A splash leaves only the middle of the board clear, and a duel starts on either side of that.
  const isTight = game.snakes.length > 1 || game.height < game.width * 0.8;
  // On a phone, a third line would hide player 1.
  const title = byTouch() && game.snakes.length > 1 ? undefined : greeting;
  if (!screen) return { form: 'banner', title, lines: seatsOf(game), prompt };
  // A splash screen is a student's own, and cannot know that there is no keyboard.
  const lines = byTouch() && game.snakes.length > 1 ? seatsOf(game) : screen.lines;
  return { ...screen, lines, form: isTight ? 'banner' : 'splash', prompt };
}

/** The end of the board where a notice hides least. A head counts for more than any items, and a crash for most. */
function clearerSide({ snakes, items, width, height }: Game): 'high' | 'low' {
  const heads = snakes.flatMap(({ body: [head], alive }) => (alive ? [head] : [head, head]));
  const hidden = (isThere: (cell: Cell) => boolean): number =>
    heads.filter(isThere).length * (items.length + 1) +
    items.filter(({ at }) => isThere(at) && Math.abs(at.x / width - 0.5) < 0.35).length;
  const [high, low] = [hidden(({ y }) => y < height * 0.3), hidden(({ y }) => y >= height * 0.7)];
  return high > low ? 'low' : 'high';
}

function Mascot(): JSX.Element {
  const body = 'M10 26q14 12 28 0t28 0 28 0q10-9 24-6';
  return (
    <svg class="snake-mascot" viewBox="0 0 156 44" aria-hidden="true">
      <path d="M130 22h13l5-4m-5 4l5 4" stroke="#ff7aa2" stroke-width="3" />
      <path d={`${body}h5`} stroke="#fff" stroke-width="18" />
      <path d={`${body}h5`} stroke={PLAYER_COLORS[0]} stroke-width="14" />
      <path d={body} stroke="#ffffff66" stroke-width="4" stroke-dasharray="0 13" />
      <path d="M114 12h.1m10 0h.1" stroke="#fff" stroke-width="12" />
      <path d="M115.5 12.5h.1m10 0h.1" stroke="#14213d" stroke-width="6" />
    </svg>
  );
}

interface Props {
  notice: Notice | undefined;
  game: Game;
  children?: ComponentChildren;
}

/** Always in the page, even when empty, so that a screen reader announces what comes into it. */
export function Card({ notice, game, children }: Props): JSX.Element {
  const { form = 'empty', title, lines = [], isList, prompt } = notice ?? {};
  return (
    <div
      class="snake-veil"
      data-form={form}
      data-side={notice && clearerSide(game)}
      data-duel={game.snakes.length > 1}
    >
      <div class="snake-card" {...(form === 'sheet' && { tabIndex: 0, 'data-card': true })}>
        {form === 'splash' && <Mascot />}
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
