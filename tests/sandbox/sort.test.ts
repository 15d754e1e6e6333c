import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sorting } from '../../src/sandbox/run/sort.ts';

// The sandbox replaces this realm's own sort, so the engine's is taken from a new realm.
const engine = runInNewContext('Array.prototype');
const SEEDED = { seed: 1, numRuns: 200 };

const entries = fc.array(fc.option(fc.record({ key: fc.nat(20) }), { nil: undefined }), {
  maxLength: 300,
  size: 'max',
});

// Each of these sorted rightly in Node, although only the first is as the language asks.
test.each([
  ['subtracts', (a, b) => a.key - b.key],
  ['never answers 0', (a, b) => (a.key < b.key ? -1 : 1)],
  ['never answers above 0', (a, b) => (a.key < b.key ? -1 : 0)],
  ['answers with text, or nothing', (a, b) => (a.key < b.key ? '-1' : undefined)],
])('a comparison that %s sorts stably', (_, compare) => {
  fc.assert(
    fc.property(entries, (keys) => {
      const list = keys.map((it, at) => it && { ...it, at });
      const expected = [...engine.toSorted.call(list, (a, b) => a.key - b.key)];
      expect(sorting.toSorted.call(list, compare)).toEqual(expected);
      expect(sorting.sort.call(list, compare)).toBe(list);
      expect(list).toEqual(expected);
    }),
    SEEDED,
  );
});

test.runIf(process.versions.node.startsWith('20.'))(
  'a random comparison shuffles a short list just as it does in Node 20',
  () => {
    const answers = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(fc.nat(63), answers, (length, given) => {
        const [ours, engines] = [sorting, engine].map(({ sort }) => {
          const asked = [];
          const compare = (a, b) => given[asked.push([a, b]) % given.length];
          return [sort.call([...Array(length).keys()], compare), asked];
        });
        expect(ours).toEqual(engines);
      }),
      SEEDED,
    );
  },
);

test('undefined goes last, and then the empty places', () => {
  const list = Object.assign(Array(5), { 1: undefined, 2: 9, 4: 3 });
  const ascending = (a, b) => a - b;
  expect(Object.keys(sorting.toSorted.call(list, ascending))).toHaveLength(5);
  expect(Object.entries(sorting.sort.call(list, ascending))).toEqual([
    ['0', 3],
    ['1', 9],
    ['2', undefined],
  ]);
});

test('a comparison that throws leaves the list as it was', () => {
  const list = [3, 1, 2];
  const compare = (a, b) => (a === 2 ? null.x : a - b);
  expect(() => sorting.sort.call(list, compare)).toThrow(TypeError);
  expect(list).toEqual([3, 1, 2]);
});

test('with no comparison it sorts as text, and with anything else it refuses', () => {
  expect(sorting.sort.call([9, 10])).toEqual([10, 9]);
  expect(() => sorting.toSorted.call([9, 10], 1)).toThrow(TypeError);
});
