// Functions of Node 22 and today's browsers that students meet in examples, for Node 20.
// core-js has them too, but would add 16 MB to each install and slow every check's start.

type Values = Iterable<unknown>;
type Callback = (value: unknown, index: number) => unknown;

interface SetLike {
  has(value: unknown): boolean;
  keys(): Values;
}

function* numbered(values: Values): Generator<[unknown, number]> {
  let index = 0;
  for (const value of values) yield [value, index++];
}

function* mapped(values: Values, change: Callback): Generator {
  for (const [value, index] of numbered(values)) yield change(value, index);
}

function* filtered(values: Values, isKept: Callback): Generator {
  for (const [value, index] of numbered(values)) if (isKept(value, index)) yield value;
}

function* flattened(lists: Values): Generator {
  for (const list of lists) yield* list as Values;
}

function* taken(values: Values, count: number): Generator {
  if (count < 1) return;
  for (const [value, index] of numbered(values)) {
    yield value;
    if (index + 2 > count) return;
  }
}

function firstWhere(values: Values, isWanted: Callback): [unknown] | undefined {
  for (const value of filtered(values, isWanted)) return [value];
  return undefined;
}

export const iteratorHelpers: ThisType<Values> & object = {
  map(change: Callback) {
    return mapped(this, change);
  },
  filter(isKept: Callback) {
    return filtered(this, isKept);
  },
  flatMap(change: Callback) {
    return flattened(mapped(this, change));
  },
  take(count: number) {
    return taken(this, count);
  },
  drop(count: number) {
    return filtered(this, (_, index) => index + 1 > count);
  },
  toArray() {
    return [...this];
  },
  forEach(visit: Callback) {
    for (const [value, index] of numbered(this)) visit(value, index);
  },
  reduce(
    join: (total: unknown, value: unknown, index: number) => unknown,
    ...first: [] | [unknown]
  ) {
    return [...this].reduce((total, value, index) => join(total, value, index), ...(first as [0]));
  },
  find(isWanted: Callback) {
    return firstWhere(this, isWanted)?.[0];
  },
  some(isWanted: Callback) {
    return firstWhere(this, isWanted) !== undefined;
  },
  every(holds: Callback) {
    return firstWhere(this, (value, index) => !holds(value, index)) === undefined;
  },
};

const setOperations: ThisType<Set<unknown>> & object = {
  union(other: SetLike) {
    return new Set([...this, ...other.keys()]);
  },
  intersection(other: SetLike & { size: number }) {
    const fewer = this.size <= other.size ? [...this] : [...other.keys()];
    return new Set(fewer.filter((it) => this.has(it) && other.has(it)));
  },
  difference(other: SetLike) {
    return new Set([...this].filter((it) => !other.has(it)));
  },
  symmetricDifference(other: SetLike) {
    return new Set([...this, ...other.keys()].filter((it) => this.has(it) !== other.has(it)));
  },
  isSubsetOf(other: SetLike) {
    return [...this].every((it) => other.has(it));
  },
  isSupersetOf(other: SetLike) {
    return [...other.keys()].every((it) => this.has(it));
  },
  isDisjointFrom(other: SetLike) {
    return ![...this].some((it) => other.has(it));
  },
};

const groupInMap = (values: Values, keyOf: Callback): Map<unknown, unknown[]> => {
  const groups = new Map<unknown, unknown[]>();
  for (const [value, index] of numbered(values)) {
    const key = keyOf(value, index);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
};

const groupInObject = (values: Values, keyOf: Callback): object => {
  const groups = groupInMap(values, (value, index) => String(keyOf(value, index)));
  return Object.assign(Object.create(null) as object, Object.fromEntries(groups) as object);
};

export const newerFunctions: [object, object][] = [
  [Set.prototype, setOperations],
  [Map, { groupBy: groupInMap }],
  [Object, { groupBy: groupInObject }],
];
