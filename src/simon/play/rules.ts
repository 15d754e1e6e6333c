import { ONLY_STEPS } from '../../course/catalogue.ts';
import { partsFor, type CodeFor } from '../../course/parts.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import type { SimonFeature } from '../feature.ts';
import { createRules, type Rules } from '../rules.ts';
import { track as simonTrack } from '../track.ts';

/** Simon's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function simonRules(flags: readonly string[], codeFor?: CodeFor, onTodo?: OnTodo): Rules {
  return createRules(partsFor<SimonFeature>(ONLY_STEPS, simonTrack, flags, codeFor), onTodo);
}
