import type { Exercise } from '../../course/work.ts';
import type { Outline } from '../compile/outline.ts';
import { placeOf, spanOf, startOf } from '../compile/tree.ts';
import type { Slip } from '../types.ts';
import { CONDITIONS } from './slips/conditions.ts';
import { LISTS } from './slips/lists.ts';
import { MEMORY } from './slips/memory.ts';
import { NAMES } from './slips/names.ts';
import type { Rule } from './slips/slip.ts';
import { STATEMENTS } from './slips/statements.ts';
import { WORDS } from './slips/words.ts';

const MOST_SLIPS = 20;
/** Some rules look through a whole file, so one far longer than any exercise gets no advice. */
const MOST_NODES = 10_000;

const rulesByType = new Map<string, Rule[]>();
for (const rule of [...CONDITIONS, ...STATEMENTS, ...LISTS, ...NAMES, ...WORDS, ...MEMORY]) {
  for (const type of rule.types) rulesByType.set(type, [...(rulesByType.get(type) ?? []), rule]);
}

/** In the order of the file. */
export function findSlips(file: Outline, exercise: Exercise): Slip[] {
  const slips: Slip[] = [];
  for (const node of file.nodes.length > MOST_NODES ? [] : file.nodes) {
    for (const { find } of rulesByType.get(node.type) ?? []) {
      const found = slips.length < MOST_SLIPS && find(node as never, file, exercise);
      if (!found) continue;
      const { at, says, about, ...rest } = found;
      const place = placeOf(file.source, 'type' in at ? spanOf(at) : at);
      slips.push({ ...rest, ...place, message: says, ...(about && { about: startOf(about) }) });
    }
  }
  return slips.sort((a, b) => a.from - b.from);
}
