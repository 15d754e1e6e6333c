import { blocks, isStopped, stopPage, warnAbovePage } from '../../browser/obstacle.ts';
import { allowsEval, allowsForms, downloadPermission } from '../../ui/frame-limits.ts';

/** What a page may need. Workers are not here, as browser/worker.ts finds out by starting one. */
type Need = 'eval' | 'forms' | 'downloads';

const NEEDS: Record<Need, { isBlocked(): boolean; words: string }> = {
  eval: { isBlocked: () => !allowsEval(), words: 'eval, which the page needs to run your code' },
  forms: { isBlocked: () => !allowsForms(), words: 'forms, which the page needs to hand in' },
  downloads: {
    isBlocked: () => downloadPermission() === 'blocked',
    words: 'downloads, so your work could not leave the page',
  },
};

function doubts(needs: Need[]): string[] {
  if (!needs.includes('downloads')) return [];
  return [
    location.href.startsWith('about:srcdoc') &&
      'This page was pasted into another (srcdoc), so it has no address: links to steps and Back do not work.',
    downloadPermission() === 'unknown' &&
      'The site that shows this page may block downloads. Try downloading your work before you begin.',
  ].filter((it) => it !== false);
}

/** False if the page cannot work here, in which case it has said why. */
export function checkBrowser(needs: Need[]): boolean {
  // Without this mark, index.html's own script takes the file to be damaged.
  document.documentElement.toggleAttribute('data-started', true);
  if (isStopped()) return false;
  const blocked = needs.map((need) => NEEDS[need]).filter((it) => it.isBlocked());
  if (blocked.length > 0) stopPage(blocked.map(({ words }) => blocks(words)).join(' '));
  else if (doubts(needs).length > 0) warnAbovePage(doubts(needs).join(' '));
  return blocked.length === 0;
}
