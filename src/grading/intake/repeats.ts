// `Sam.zip` and `Sam (1).zip` are one student who sent twice, or two students called Sam.
import type { Manifest } from '../../workspace/handin.ts';
import type { Person } from '../sites/site.ts';
import { personKey, wordsOf } from '../who/names.ts';
import type { Entry } from './entry.ts';

export interface Clues {
  /** What a hand-in says of itself. */
  manifestOf(this: void, entries: Entry[]): Promise<Manifest | undefined>;
  people: Person[];
  /** True of a hand-in that the teacher has said whose it is. */
  isSettled(this: void, entry: Entry): boolean;
}

export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(item);
  }
  return [...groups.values()];
}

/** The sets of files that surely are one student's hand-ins, each oldest first. */
export async function findRepeats(files: Entry[], clues: Clues): Promise<Entry[][]> {
  const isPlain = ({ name }: Entry): boolean => !/\(\d+\)|copy/i.test(name);
  const namesakes = groupedBy(files, ({ name }) => personKey(name)).filter(
    (group) => group.length > 1 && !group.some((it) => !isPlain(it) && clues.isSettled(it)),
  );
  const repeats: Entry[][] = [];
  for (const group of namesakes) {
    const signed = [];
    for (const entry of group) {
      const manifest = await clues.manifestOf([entry]);
      // Times in UTC, as every hand-in has them, sort as text.
      if (manifest?.madeAt.endsWith('Z'))
        signed.push({ entry, words: wordsOf(manifest.name), madeAt: manifest.madeAt });
    }
    for (const same of groupedBy(signed, ({ words }) => words.join(' '))) {
      const bearers = clues.people.filter(({ name }) =>
        same[0].words.every((word) => wordsOf(name).includes(word)),
      );
      if (same.length > 1 && bearers.length <= 1)
        repeats.push(same.sort((a, b) => (a.madeAt < b.madeAt ? -1 : 1)).map(({ entry }) => entry));
    }
  }
  return repeats;
}
