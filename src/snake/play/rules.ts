import { flagSteps, playable, type Step } from '../../course/catalogue.ts';
import { partsFor, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import type { Rules } from '../context.ts';
import type { ItemKind, SnakeFeature } from '../feature.ts';
import { createRules, itemKinds } from '../rules.ts';
import { track as snakeTrack } from '../track.ts';

let known: { among: Step[]; kinds: Map<string, ItemKind> } | undefined;

/** Every kind of item, those of the student's inventions too. */
export function snakeKinds(): Map<string, ItemKind> {
  if (known?.among !== playable()) {
    const features = flagSteps(snakeTrack).map((step) => step.feature);
    known = { among: playable(), kinds: itemKinds(features) };
  }
  return known.kinds;
}

/** Snake's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function snakeRules(flags: readonly string[], codeFor?: CodeFor, onTodo?: OnTodo): Rules {
  return createRules(partsFor<SnakeFeature>(snakeTrack, flags, codeFor), snakeKinds(), onTodo);
}
