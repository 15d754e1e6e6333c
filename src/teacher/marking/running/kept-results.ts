// What has been worked out about one class's files. With it, marking again runs only what is new.
import { lateBlock } from '../../../browser/blocks.ts';
import { digestOf } from '../../../grading/by-hand/marked-work.ts';
import type { Cache } from '../../../grading/cache.ts';
import { copy } from '../../copy.ts';
import { TESTS } from '../course-of-class.ts';
import { ifPossible, removeResults } from '../keeping/database.ts';

export interface KeptResults {
  cache: Cache;
  /** Stores what is new, so that it outlasts the tab. */
  save(): void;
}

const numbers = new WeakMap<Uint8Array, number>();
let count = 0;

/** Bytes are known again only while the page holds that very array. */
function numberOf(bytes: Uint8Array): number {
  if (!numbers.has(bytes)) numbers.set(bytes, ++count);
  return numbers.get(bytes) as number;
}

export async function openResults(id: string): Promise<KeptResults> {
  const build = `${TESTS} ${digestOf(await lateBlock<string>('checker'))}`;
  const batches = await ifPossible(async (db) => {
    const all = await db.getAllFromIndex('results', 'id', id);
    if (all.every((it) => it.build === build)) return all;
    await removeResults(db, id);
    return [];
  });
  const known = new Map([...copy.known, ...(batches ?? []).flatMap(({ entries }) => entries)]);
  const unsaved: [string, unknown][] = [];

  return {
    async cache(about, make, isSettled = () => true) {
      const key = JSON.stringify(about.map((it) => (it instanceof Uint8Array ? numberOf(it) : it)));
      if (known.has(key)) return known.get(key) as never;
      const made = await make();
      if (!isSettled(made)) return made;
      known.set(key, made);
      if (!about.some((it) => it instanceof Uint8Array)) unsaved.push([key, made]);
      return made;
    },
    save() {
      const entries = unsaved.splice(0);
      if (entries.length > 0)
        void ifPossible(async (db) => {
          // Another tab may have forgotten the class.
          if (await db.getKey('classes', id)) await db.add('results', { id, build, entries });
        });
    },
  };
}
