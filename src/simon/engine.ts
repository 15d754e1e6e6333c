// Each function takes a game and returns the next one. Hooks change only the new copy, so one
// that throws leaves the last good state whole.
import { copyOf } from '../rules/copy.ts';
import { pickRandom, seedRandom } from '../rules/random.ts';
import type { Rules } from './rules.ts';
import { BUZZ, simonsTurnMs } from './signals.ts';
import { GOALS, isPlaying, type Color, type Game, type Next, type Setup } from './state.ts';

/** A game that waits for Start. Its pads already light and sound. */
export function readyGame(rules: Rules, setup: Setup, seed: number): Game {
  const { mode, level, players } = setup;
  return {
    mode,
    level,
    players,
    phase: 'ready',
    goal: GOALS[level - 1],
    colors: [...rules.of(setup).call('playerColors', players)],
    sequence: [],
    position: 0,
    score: 0,
    timeMs: 0,
    waitedMs: 0,
    buzzMs: 0,
    random: seedRandom(seed),
  };
}

/** Start takes nothing from the game before it, so nothing of that one can show or sound. */
export function startGame(rules: Rules, setup: Setup, seed: number): Game {
  const game = readyGame(rules, setup, seed);
  enter(game, 'simon');
  return game;
}

/** The game after a pad goes down. A press that does nothing returns the very same game. */
export function press(rules: Rules, before: Game, color: Color): Game {
  if (before.phase === 'simon' || before.buzzMs > 0 || !before.colors.includes(color)) {
    return before;
  }
  const game = { ...copyOf(before), held: color };
  if (game.phase !== 'player') return game;
  const { call } = rules.of(game);
  if (call('isRightPress', game, color)) {
    game.position += 1;
    call('updateScore', game);
    enter(game, call('afterRightPress', game, color));
  } else {
    slipUp(rules, game, color);
  }
  return game;
}

export function release(game: Game, color: Color): Game {
  return game.held === color ? { ...game, held: undefined } : game;
}

/** How long the player has for the next press: `Infinity` while no clock runs. */
export function timeLeft(rules: Rules, game: Game): number {
  if (!isPlaying(game) || game.buzzMs > 0) return Infinity;
  return rules.of(game).call('timeLeft', copyOf(game));
}

/** The game a whole number of milliseconds later. One long step is the same as many short ones. */
export function advance(rules: Rules, game: Game, ms: number): Game {
  return [...moments(rules, game, ms)].at(-1) ?? game;
}

/** The game at each moment when a turn, a buzz or the time allowed ends, and after all of `ms`. */
export function* moments(rules: Rules, start: Game, ms: number): Generator<Game> {
  let game = start;
  for (let rest = ms; rest > 0;) {
    const passing = Math.min(rest, quietMs(rules, game));
    rest -= passing;
    game = copyOf(game);
    game.timeMs += passing;
    if (game.buzzMs > 0) game.buzzMs -= passing;
    else if (!isSimonWaiting(game)) game.waitedMs += passing;

    if (game.phase === 'simon' && game.waitedMs >= simonsTurnMs(game)) {
      game.mistake = undefined;
      enter(game, 'player');
    }
    if (timeLeft(rules, game) <= 0) slipUp(rules, game, undefined);
    yield game;
  }
}

/** Simon lets the player release the last pad, or its light would run into the first signal. */
function isSimonWaiting(game: Game): boolean {
  return game.phase === 'simon' && game.held !== undefined;
}

/** How long time can pass with nothing to decide. Never 0, so that time always moves on. */
function quietMs(rules: Rules, game: Game): number {
  if (game.buzzMs > 0) return game.buzzMs;
  const isShowing = game.phase === 'simon' && !isSimonWaiting(game);
  const showing = isShowing ? simonsTurnMs(game) - game.waitedMs : Infinity;
  return Math.max(1, Math.ceil(Math.min(showing, timeLeft(rules, game))));
}

function slipUp(rules: Rules, game: Game, pressed: Color | undefined): void {
  const due = game.sequence.at(game.position);
  enter(game, rules.of(game).call('afterMistake', game, pressed));
  game.mistake = { pressed, due };
  game.buzzMs = BUZZ.ms;
}

function enter(game: Game, phase: Next): void {
  game.phase = phase;
  game.waitedMs = 0;
  if (phase !== 'simon') return;
  game.sequence.push(pickRandom(game, game.colors));
  game.position = 0;
}
