import { someText, trueOrFalse, type HookSpec, type Returns } from '../rules/hooks.ts';
import { COLORS, isColor, type Color, type Game, type Next } from './state.ts';

/** What the hub shows: a number, and a ring that is filled from 0 (empty) to 1 (full). */
export interface Scoreboard {
  number: number;
  ring: number;
}

/** Every function that an exercise can export. docs/simon.md says when each is called. */
export interface Hooks {
  // The model's hooks decide what happens.
  playerColors(players: number): Color[];
  isRightPress(game: Game, color: Color): boolean;
  updateScore(game: Game): void;
  afterRightPress(game: Game, color: Color): Next;
  afterMistake(game: Game, pressed: Color | undefined): Next;
  timeLeft(game: Game): number;
  // The view's hooks decide only what is shown.
  greeting(game: Game): string;
  scoreboard(game: Game): Scoreboard | undefined;
  countdown(msLeft: number): string;
  turnText(game: Game): string;
}

export const NEXT: Next[] = ['simon', 'player', 'won', 'lost'];

const whatIsNext: Returns = {
  wanted: "'simon', 'player', 'won' or 'lost'",
  holds: (result) => NEXT.includes(result as Next),
};

export const somePads: Returns & { wanted: string } = {
  wanted: "a list of at least one color, with none twice, such as ['green', 'red']",
  holds: (list) =>
    Array.isArray(list) &&
    list.length > 0 &&
    new Set(list).size === list.length &&
    [...list].every(isColor),
};

const aScoreboard: Returns = {
  wanted: 'two numbers, such as { number: 2, ring: 0.25 }',
  holds(result) {
    const { number, ring } = Object(result) as Scoreboard;
    return Number.isFinite(number) && Number.isFinite(ring);
  },
};

const timeOrNoLimit: Returns = {
  wanted: 'a number of milliseconds, or Infinity',
  holds: (result) => typeof result === 'number' && !Number.isNaN(result),
};

function decision(returns: Returns, fallback: (...args: never[]) => unknown): HookSpec {
  return { kind: 'decision', returns, fallback };
}

/** The fallbacks, taken together, are the game of Simon Says. */
export const hookSpecs: Record<keyof Hooks, HookSpec> = {
  playerColors: decision(somePads, () => COLORS),
  isRightPress: decision(
    trueOrFalse,
    (game: Game, color: Color) => color === game.sequence[game.position],
  ),
  updateScore: { kind: 'reaction' },
  afterRightPress: decision(whatIsNext, (game: Game): Next => {
    if (game.position < game.sequence.length) return 'player';
    return game.sequence.length >= game.goal ? 'won' : 'simon';
  }),
  afterMistake: decision(whatIsNext, () => 'lost'),
  timeLeft: decision(timeOrNoLimit, () => Infinity),
  greeting: decision(someText, () => 'Press Start.'),
  scoreboard: decision(aScoreboard, () => undefined),
  countdown: decision(someText, () => ''),
  turnText: decision(someText, () => 'Your turn.'),
};
