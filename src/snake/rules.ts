import { createHookSet, type OnTodo, type Part } from '../rules/hook-set.ts';
import { APPLE } from './apple.ts';
import type { Rules } from './context.ts';
import { findDamage } from './damage.ts';
import type { ItemKind, SnakeFeature } from './feature.ts';
import { hookSpecs } from './hook-specs.ts';
import type { Hooks } from './hooks.ts';

export function itemKinds(features: SnakeFeature[]): Map<string, ItemKind> {
  return new Map([
    ['apple', APPLE],
    ...features.flatMap(({ items }) => Object.entries(items ?? {})),
  ]);
}

/** `kinds` covers every feature, on or off, since a scenario may hold items of any kind. */
export function createRules(
  parts: Part<SnakeFeature>[],
  kinds: Map<string, ItemKind>,
  onTodo?: OnTodo,
): Rules {
  const hooks = createHookSet<Hooks>({ specs: hookSpecs, parts, findDamage, onTodo });
  return { ...hooks, kinds, features: parts.map((part) => part.feature) };
}
