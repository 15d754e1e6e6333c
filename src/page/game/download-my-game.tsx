import type { JSX } from 'preact';
import { block } from '../../browser/blocks.ts';
import type { Settings } from '../../course/settings.ts';
import { download } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { ownGamePage, type Shell } from '../../workspace/built-page.ts';
import { statusLine } from '../common/status-line.ts';
import { checks } from '../common/workshop.ts';

export function DownloadMyGame({ settings }: { settings: Settings }): JSX.Element {
  function downloadGame(): void {
    const verdicts = Object.values(checks.latest.value).map(({ verdict }) => verdict);
    const { isSure, words } = download(
      'my-game.html',
      ownGamePage(
        block<Shell>('game'),
        block<string>('play'),
        settings,
        checks.catalogue.value,
        verdicts,
      ),
      'text/html',
    );
    if (!isSure) statusLine.value = words;
  }
  return (
    <button disabled={!checks.isReady.value} onClick={once(downloadGame)}>
      Download my game
    </button>
  );
}
