import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { demand } from './fault.ts';
import { spend } from './meter.ts';

/** A state that carries its own random generator, so that a seed repeats a whole game. */
export interface Seeded {
  random: readonly number[];
}

export const LARGEST_SEED = 2 ** 32 - 1;

export function seedRandom(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return generator.getState();
}

/** A random whole number from `min` to `max`, both included. */
export function randomInt(game: Seeded, min: number, max: number): number {
  demand(Array.isArray(game?.random), 'randomInt', 'the game first', game);
  const isRange = Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max;
  demand(isRange, 'randomInt', 'two whole numbers, the smaller first', [min, max]);
  spend(100);
  const generator = xoroshiro128plusFromState(game.random);
  const value = uniformInt(generator, min, max);
  game.random = generator.getState();
  return value;
}

/** A random entry of the list. An empty list gives `undefined`. */
export function pickRandom<T>(game: Seeded, list: readonly T[]): T {
  demand(Array.isArray(list), 'pickRandom', 'the game and then a list', list);
  return list[randomInt(game, 0, Math.max(0, list.length - 1))];
}

let gameInPlay: Seeded | undefined;

export function isSeeded(value: unknown): value is Seeded {
  return Array.isArray((value as Seeded | undefined)?.random);
}

/** Says which game a hook is being called for. Returns the one before, to be put back afterwards. */
export function swapGameInPlay(game: Seeded | undefined): Seeded | undefined {
  const before = gameInPlay;
  gameInPlay = game;
  return before;
}

/** The game that a hook is being called for, even if it is not among the hook's arguments. */
export function gameOf(args: unknown[]): Seeded | undefined {
  return args.find(isSeeded) ?? gameInPlay;
}

/** A student's `Math.random()`. It follows the game in play, so that a saved game repeats. */
export function randomFraction(otherwise: Seeded): number {
  return randomInt(gameInPlay ?? otherwise, 0, LARGEST_SEED) / (LARGEST_SEED + 1);
}
