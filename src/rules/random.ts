import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { demand } from './fault.ts';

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
