import { flaggedIn, type Catalogue } from '../../course/catalogue.ts';
import { partsFor, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import type { Rules } from '../context.ts';
import type { ItemKind, SnakeFeature } from '../feature.ts';
import { createRules, itemKinds } from '../rules.ts';
import { track as snakeTrack } from '../track.ts';

const knownKinds = new WeakMap<Catalogue, Map<string, ItemKind>>();

/** Every kind of item, those of the student's inventions too. */
export function snakeKinds(catalogue: Catalogue): Map<string, ItemKind> {
  const kinds =
    knownKinds.get(catalogue) ??
    itemKinds(flaggedIn(catalogue, snakeTrack).map(({ feature }) => feature));
  knownKinds.set(catalogue, kinds);
  return kinds;
}

/** The rules of one game, with the catalogue that their flags were looked up in. */
export interface RulesInPlay extends Rules {
  catalogue: Catalogue;
}

/** Snake's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function snakeRules(
  catalogue: Catalogue,
  flags: readonly string[],
  codeFor?: CodeFor,
  onTodo?: OnTodo,
): RulesInPlay {
  const parts = partsFor<SnakeFeature>(catalogue, snakeTrack, flags, codeFor);
  return { ...createRules(parts, snakeKinds(catalogue), onTodo), catalogue };
}
