// Which students share their work on one step. docs/marks.md has the trial behind these numbers.

/** Right answers that a lesson leads to can share this many fingerprints, so only more are evidence. */
const BY_CHANCE = 70;
/** Sharing this many is evidence whatever else the two files hold. */
const LONG = 130;
/** Shorter work counts only if this share of the smaller file is in the other. */
const NEARLY_SAME = 0.9;

export interface Pair {
  /** Places in the class. */
  student: number;
  other: number;
  /** How many fingerprints they share, beyond those that chance explains. */
  evidence: number;
}

/** The students who hold each key. */
function holdersOf<Key>(keysByStudent: Key[][]): number[][] {
  const holders = new Map<Key, number[]>();
  for (const [student, keys] of keysByStudent.entries()) {
    for (const key of keys) (holders.get(key) ?? holders.set(key, []).get(key))?.push(student);
  }
  return [...holders.values()];
}

/** Long work that is the same is listed however many have it. Each is paired with the first. */
function sameWork(files: number[][]): Pair[] {
  return holdersOf(files.map((own) => (own.length >= LONG ? [own.join()] : []))).flatMap(
    ([student, ...others]) =>
      others.map((other) => ({ student, other, evidence: files[student].length - BY_CHANCE })),
  );
}

/** The pairs who share enough of what few others have. */
function rareWork(files: number[][]): Pair[] {
  const mostHolders = Math.max(3, Math.sqrt(files.length));
  const counts = new Map<number, number>();
  for (const students of holdersOf(files)) {
    if (students.length > mostHolders) continue;
    for (const [at, student] of students.entries()) {
      for (const other of students.slice(at + 1)) {
        const pair = student * files.length + other;
        counts.set(pair, (counts.get(pair) ?? 0) + 1);
      }
    }
  }
  return [...counts].flatMap(([pair, count]) => {
    if (count <= BY_CHANCE) return [];
    const [student, other] = [Math.floor(pair / files.length), pair % files.length];
    const theirs = new Set(files[other]);
    const common = files[student].filter((it) => theirs.has(it)).length;
    const smaller = Math.min(files[student].length, theirs.size);
    const isAlike = count >= LONG || common >= NEARLY_SAME * smaller;
    return isAlike ? { student, other, evidence: count - BY_CHANCE } : [];
  });
}

/** `files` has each student's own fingerprints for the step. */
export function pairsIn(files: number[][]): Pair[] {
  const pairs = [...rareWork(files), ...sameWork(files)];
  return [...new Map(pairs.map((it) => [`${it.student} ${it.other}`, it])).values()];
}
