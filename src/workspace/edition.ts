// Which handout a student's copy is. A hand-in records it, so that a stale copy can be told.
import * as v from 'valibot';
import { parseJson, version } from '../base/json.ts';
import { textIn, type Store } from './store.ts';

export const EDITION = 'handout.json';

/** `tests` and `lessons` are digests: of the steps' tests, and of the rest that a student reads. */
export const editionFields = {
  madeOn: v.pipe(v.string(), v.isoDate()),
  tests: v.pipe(v.string(), v.hexadecimal(), v.maxLength(64)),
  lessons: v.pipe(v.string(), v.hexadecimal(), v.maxLength(64)),
};

const schema = v.object({ version: version(1), ...editionFields });
export type Edition = Omit<v.InferOutput<typeof schema>, 'version'>;

export const editionText = (edition: Edition): string =>
  `${JSON.stringify({ version: 1, ...edition }, null, 2)}\n`;

/** `undefined` in a copy that is no handout. A damaged file must not stop a hand-in. */
export function editionIn(store: Store): Edition | undefined {
  try {
    const { madeOn, tests, lessons } = parseJson(schema, textIn(store, EDITION) ?? '');
    return { madeOn, tests, lessons };
  } catch {
    return undefined;
  }
}
