import type { OnTodo } from '../rules/hooks.ts';
import type { Rules } from '../snake/context.ts';
import type { SnakeFeature } from '../snake/feature.ts';
import { createRules, itemKinds } from '../snake/rules.ts';
import { SIDES } from '../snake/state.ts';
import { flagSteps, stepOfFlag } from './catalogue.ts';
import { partsFor, type CodeFor } from './parts.ts';
import { snakeTrack } from './tracks.ts';

export const snakeKinds = itemKinds(flagSteps(snakeTrack).map((step) => step.feature));

/** Snake's rules with exactly these flags. They play the solutions unless `codeFor` says not. */
export function snakeRules(flags: readonly string[], codeFor?: CodeFor, onTodo?: OnTodo): Rules {
  return createRules(partsFor<SnakeFeature>(snakeTrack, flags, codeFor), snakeKinds, onTodo);
}

/** Raises a board's sides to what its flags need, and says so. */
export function fitBoard(
  flags: readonly string[],
  size: { width: number; height: number },
): { width: number; height: number; message?: string } {
  const sideOf = (flag: string): number =>
    (stepOfFlag(flag).feature as SnakeFeature).smallestSide ?? SIDES.smallest;
  const side = Math.max(SIDES.smallest, ...flags.map(sideOf));
  const [width, height] = [Math.max(size.width, side), Math.max(size.height, side)];
  if (width === size.width && height === size.height) return { width, height };
  const flag = flags.find((it) => sideOf(it) === side);
  const message = `${flag} needs sides of at least ${side}, so the board is ${width} by ${height}.`;
  return { width, height, message };
}
