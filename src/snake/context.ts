import { demand } from '../rules/fault.ts';
import type { HookSet } from '../rules/hook-set.ts';
import { swapGameInPlay } from '../rules/random.ts';
import type { ItemKind, SnakeFeature } from './feature.ts';
import type { Hooks } from './hooks.ts';
import type { Game, Setup } from './state.ts';

/** The features that are on, and the code that plays them. */
export interface Rules extends HookSet<Hooks> {
  kinds: Map<string, ItemKind>;
  features: SnakeFeature[];
}

interface Context {
  rules: Rules;
  setup: Setup;
}

// Kept beside the state and not in it: the state stays plain data, and helpers such as
// `cellsAhead` can still follow the rules in force when given nothing but `game`.
const contexts = new WeakMap<Game, Context>();

export function setContext(game: Game, context: Context): Game {
  contexts.set(game, context);
  return game;
}

export function contextOf(game: Game, helper = 'A helper'): Context {
  const context = contexts.get(game);
  if (!context) demand(false, helper, 'the game as its first value', game);
  return context as Context;
}

export function isGame(value: unknown): value is Game {
  return contexts.has(value as Game);
}

/** Calls a hook, as the features that are on have filled it. */
export function ask<Name extends keyof Hooks>(
  game: Game,
  name: Name,
  ...args: Parameters<Hooks[Name]>
): ReturnType<Hooks[Name]> {
  const call = contextOf(game, 'ask').rules.call as (name: string, ...args: unknown[]) => never;
  const outerGame = swapGameInPlay(game);
  try {
    return call(name, ...args);
  } finally {
    swapGameInPlay(outerGame);
  }
}
