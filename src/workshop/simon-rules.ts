import type { OnTodo } from '../rules/hooks.ts';
import type { SimonFeature } from '../simon/feature.ts';
import { createRules, type Rules } from '../simon/rules.ts';
import { partsFor, type CodeFor } from './parts.ts';
import { simonTrack } from './tracks.ts';

/** Simon's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function simonRules(flags: readonly string[], codeFor?: CodeFor, onTodo?: OnTodo): Rules {
  return createRules(partsFor<SimonFeature>(simonTrack, flags, codeFor), onTodo);
}
