// Which handout each hand-in came from. On an older one, a step can pass at home and lose marks here.
import { plural } from '../../base/text.ts';
import type { Edition } from '../../workspace/edition.ts';
import type { Row } from '../result.ts';
import { groupedBy } from './repeats.ts';

const IF_TESTS_DIFFER =
  'The marks are right by your tests. You need do nothing, unless a student says that a step passed for them: then look at that step, and give a mark by hand if you agree.';

/** A note that fits a few students goes in their rows. Returns those that are about the class. */
export function noteEditions(rows: Row[], current: Edition): string[] {
  const isKnown = rows.some(({ manifest }) => manifest?.handout);
  const found = rows.flatMap((row) => {
    const { handout } = row.manifest ?? {};
    if (!handout) {
      const words = `came from a workshop that does not say which version it is, so it may have had older tests. ${IF_TESTS_DIFFER}`;
      return row.manifest && isKnown ? { row, words, canCostMarks: true } : [];
    }
    const part = (['tests', 'lessons'] as const).find((it) => handout[it] !== current[it]);
    if (!part) return [];
    const words = `came from the handout of ${handout.madeOn} (${handout[part].slice(0, 6)}), which is not the current one: its ${part} differ from yours. ${part === 'tests' ? IF_TESTS_DIFFER : 'That changes no mark.'}`;
    return { row, words, canCostMarks: part === 'tests' };
  });
  return groupedBy(found, ({ words }) => words).flatMap((same) => {
    const [{ words, canCostMarks }] = same;
    if (!canCostMarks || same.length > rows.length / 2)
      return `${plural(same.length, 'hand-in')} ${words}`;
    for (const { row } of same) row.notes.push(`This ${words}`);
    return [];
  });
}
