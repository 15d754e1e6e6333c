import { flagSteps } from '../../course/catalogue.ts';
import { partsFor, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import type { Rules } from '../context.ts';
import type { SnakeFeature } from '../feature.ts';
import { createRules, itemKinds } from '../rules.ts';
import { track as snakeTrack } from '../track.ts';

export const snakeKinds = itemKinds(flagSteps(snakeTrack).map((step) => step.feature));

/** Snake's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function snakeRules(flags: readonly string[], codeFor?: CodeFor, onTodo?: OnTodo): Rules {
  return createRules(partsFor<SnakeFeature>(snakeTrack, flags, codeFor), snakeKinds, onTodo);
}
