// Engines sort in different ways. That shows when a comparison contradicts itself or is random,
// and then one file would get two verdicts. So every engine is given this sort.

type Compare = (a: unknown, b: unknown) => unknown;
type IsBefore = (later: unknown, earlier: unknown) => boolean;

/** Up to this length, the comparisons are exactly those of Node 20, so a saved game replays alike. */
const LONGEST_INSERTED = 63;

/** Skips what is already in order, or exactly backwards, and then inserts each of the rest. */
function insertionSort(list: unknown[], isBefore: IsBefore): unknown[] {
  if (list.length < 2) return list;
  const isBackwards = isBefore(list[1], list[0]);
  let inOrder = 2;
  while (inOrder < list.length && isBefore(list[inOrder], list[inOrder - 1]) === isBackwards)
    inOrder += 1;
  const sorted = list.slice(0, inOrder);
  if (isBackwards) sorted.reverse();
  for (const entry of list.slice(inOrder)) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(entry, sorted[middle])) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, entry);
  }
  return sorted;
}

function mergeSort(list: unknown[], isBefore: IsBefore): unknown[] {
  if (list.length <= LONGEST_INSERTED) return insertionSort(list, isBefore);
  const half = list.length >> 1;
  const left = mergeSort(list.slice(0, half), isBefore);
  const right = mergeSort(list.slice(half), isBefore);
  const merged: unknown[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length)
    merged.push(isBefore(right[r], left[l]) ? right[r++] : left[l++]);
  return merged.concat(left.slice(l), right.slice(r));
}

// oxlint-disable-next-line typescript/unbound-method -- Each is called with its list as `this`.
const { forEach, sort: engineSort, toSorted: engineToSorted } = Array.prototype;

/** As the language requires, `undefined` is never compared and goes last, before any empty places. */
function sortInPlace(list: unknown[], compare: Compare): unknown[] {
  const values: unknown[] = [];
  let filled = 0;
  forEach.call(list, (value) => {
    filled += 1;
    if (value !== undefined) values.push(value);
  });
  const { length } = list;
  const sorted = mergeSort(values, (later, earlier) => Number(compare(later, earlier)) < 0);
  for (let at = 0; at < length; at++) {
    if (at < filled) list[at] = sorted[at];
    // oxlint-disable-next-line typescript/no-array-delete -- An empty place must stay empty.
    else delete list[at];
  }
  return list;
}

/** With no comparison of the file's own, engines agree. */
export const sorting: ThisType<unknown[]> & object = {
  sort(compare: Compare | undefined) {
    if (typeof compare !== 'function') return engineSort.call(this, compare);
    return sortInPlace(this, compare);
  },
  toSorted(compare: Compare | undefined) {
    if (typeof compare !== 'function') return engineToSorted.call(this, compare);
    return sortInPlace(Array.from(this), compare);
  },
};
