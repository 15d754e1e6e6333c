// Students still have files from earlier releases, whose starters had other words in their comments.

const lists = import.meta.glob<{ earlierComments: string[] }>(
  '../../features/*/earlier-comments.ts',
  { eager: true },
);

const EARLIER_COMMENTS = new Set(Object.values(lists).flatMap((it) => it.earlierComments));

/**
 * A file without the comment lines that came with it, from `starter` or from an earlier release.
 * A comment that the student wrote or changed stays, because it is their work.
 */
export function withoutGivenComments(text: string, starter: string): string {
  const linesOf = (it: string): string[] => it.split('\n').map((line) => line.trim());
  const comments = new Set(linesOf(starter).filter((line) => /^(\/\/|\/\*\*.*\*\/$)/.test(line)));
  return linesOf(text)
    .filter((line) => !comments.has(line) && !EARLIER_COMMENTS.has(line))
    .join('\n');
}
