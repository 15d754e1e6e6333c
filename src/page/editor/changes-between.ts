import { diffWordsWithSpace } from 'diff';

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Past this many differences, the two texts are taken to have only their ends in common. */
const MOST_EDITS = 300;

/** The smallest changes that make one text into another, so that a cursor in the text stays where it is. */
export function changesBetween(before: string, after: string): Change[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  const changes: Change[] = parts ? [] : [{ from: 0, to: before.length, insert: after }];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if ((added || removed) && changes.at(-1)?.to !== at)
      changes.push({ from: at, to: at, insert: '' });
    if (!added) at += value.length;
    if (added) changes[changes.length - 1].insert += value;
    if (removed) changes[changes.length - 1].to = at;
  }
  return changes.map((change) => trimmed(before, change));
}

/** The change, without the characters at either end that it would put back as they were. */
function trimmed(text: string, { from, to, insert }: Change): Change {
  const [old, fresh] = [Array.from(text.slice(from, to)), Array.from(insert)];
  const shorter = Math.min(old.length, fresh.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === fresh[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  return {
    from: from + old.slice(0, start).join('').length,
    to: to - old.slice(old.length - end).join('').length,
    insert: fresh.slice(start, fresh.length - end).join(''),
  };
}
