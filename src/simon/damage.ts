import { showValue } from '../base/show-value.ts';
import type { Returns } from '../rules/hooks.ts';
import { NEXT, somePads } from './hooks.ts';
import { isColor, type Game, type Next } from './state.ts';

const LONGEST_SEQUENCE = 10_000;

type Field = Returns & { wanted: string };

const aCount: Field = {
  wanted: 'a whole number, 0 or more',
  holds: (value) => Number.isSafeInteger(value) && (value as number) >= 0,
};

const FIELDS = Object.entries<Field>({
  phase: {
    wanted: 'left as it was',
    holds: (value) => value === 'ready' || NEXT.includes(value as Next),
  },
  colors: somePads,
  sequence: {
    wanted: "a list of colors, such as ['red', 'blue']",
    holds: (list) =>
      Array.isArray(list) && list.length <= LONGEST_SEQUENCE && [...list].every(isColor),
  },
  position: aCount,
  score: aCount,
  level: aCount,
  goal: aCount,
  timeMs: aCount,
  waitedMs: aCount,
  buzzMs: aCount,
});

/** Says how a student's function has broken the game, which a hook takes first or not at all. */
export function findDamage([game]: unknown[]): string | undefined {
  if (typeof game !== 'object') return undefined;
  for (const [name, field] of FIELDS) {
    const value = (game as Game)[name as keyof Game];
    if (field.holds(value)) continue;
    return `left game.${name} as ${showValue(value)}. It should be ${field.wanted}.`;
  }
  return undefined;
}
