import type { Exercise } from '../../course/work.ts';
import type { Outline } from '../compile/outline.ts';
import { placeOf, spanOf } from '../compile/tree.ts';
import type { Slip } from '../types.ts';
import { following } from './fixes.ts';
import { CALLS } from './slips/calls.ts';
import { CONDITIONS } from './slips/conditions.ts';
import { LISTS } from './slips/lists.ts';
import { MEMORY } from './slips/memory.ts';
import { NAMES } from './slips/names.ts';
import { PUNCTUATION } from './slips/punctuation.ts';
import type { Rule } from './slips/slip.ts';
import { STATEMENTS } from './slips/statements.ts';
import { UNKNOWN_NAMES } from './slips/unknown-names.ts';
import { WORDS } from './slips/words.ts';

const MOST_SLIPS = 20;
/** Some rules look through a whole file, so one far longer than any exercise gets no advice. */
const MOST_NODES = 10_000;

const RULES = [
  PUNCTUATION,
  CONDITIONS,
  STATEMENTS,
  CALLS,
  LISTS,
  UNKNOWN_NAMES,
  NAMES,
  WORDS,
  MEMORY,
].flat();
const rulesByType = new Map<string, Rule[]>();
for (const rule of RULES) {
  for (const type of rule.types) rulesByType.set(type, [...(rulesByType.get(type) ?? []), rule]);
}

/** In the order of the file. */
export function findSlips(file: Outline, exercise: Exercise): Slip[] {
  const slips: Slip[] = [];
  for (const node of file.nodes.length > MOST_NODES ? [] : file.nodes) {
    for (const rule of rulesByType.get(node.type) ?? []) {
      const found = slips.length < MOST_SLIPS && rule.find(node as never, file, exercise);
      if (!found) continue;
      const { at, says, fixes = [], otherwise = '', ...rest } = found;
      const place = placeOf(file.source, 'type' in at ? spanOf(at) : at);
      slips.push({
        ...rest,
        ...place,
        rule: RULES.indexOf(rule),
        message: `${says} ${otherwise}`.trim(),
        fixes: following(says, fixes),
      });
    }
  }
  return slips.sort((a, b) => a.from - b.from);
}
