import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lateBlock } from '../../browser/blocks.ts';
import { areRivals } from '../../course/flags.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { download } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { ownGamePage, type Shell } from '../../workspace/built-page.ts';
import { leftOutOf } from '../../workspace/left-out.ts';
import { solvedIn } from '../../workspace/progress.ts';
import { statusLine } from '../common/status-line.ts';
import { checks } from '../common/workshop.ts';
import { Link } from '../frame/address.tsx';

/** Each pair of rules that the student has written, and that cannot be in one game. */
export function solvedRivals(): Work[][] {
  const catalogue = checks.catalogue.value;
  const solved = solvedIn(checks.latest.value);
  const written = catalogue.playable.filter(({ id }) => solved.includes(id));
  return written.flatMap((first, index) =>
    written
      .slice(index + 1)
      .filter((second) => areRivals(catalogue, first.flag, second.flag))
      .map((second) => [first, second]),
  );
}

async function downloadGame(settings: Settings, leftOut: Work[]): Promise<void> {
  const verdicts = Object.values(checks.latest.value)
    .map(({ verdict }) => verdict)
    .filter(({ step }) => !leftOut.some(({ id }) => id === step));
  const page = ownGamePage(
    await lateBlock<Shell>('game'),
    await lateBlock<string>('play'),
    settings,
    checks.catalogue.value,
    verdicts,
  );
  const { isSure, words } = download('my-game.html', page, 'text/html');
  if (!isSure) statusLine.value = words;
}

/** Names what the student has worked on, and will not find in their game. */
function LeftOutList(): JSX.Element {
  const verdicts = Object.values(checks.latest.value).map(({ verdict }) => verdict);
  return (
    <div role="status">
      {leftOutOf(checks.catalogue.value, verdicts).map(({ work, reason }) => (
        <p key={work.id}>
          <Link to={`step=${work.urlName}`}>{work.id}</Link> is left out, as {reason}
        </p>
      ))}
    </div>
  );
}

export function DownloadMyGame({ settings }: { settings: Settings }): JSX.Element {
  const [pairs, askAbout] = useState<Work[][]>([]);

  function begin(): void {
    const rivals = solvedRivals();
    if (rivals.length > 0) askAbout(rivals);
    else void downloadGame(settings, []);
  }

  function finish(form: FormData): void {
    askAbout([]);
    void downloadGame(
      settings,
      pairs.flatMap((pair, at) => pair.filter(({ id }) => id !== form.get(`pair ${at}`))),
    );
  }

  return (
    <>
      <button disabled={!checks.isReady.value} onClick={once(begin)}>
        Download my game
      </button>
      <LeftOutList />
      {pairs.length > 0 && (
        <Dialog title="Choose your game's rules" isNarrow onClose={() => askAbout([])}>
          <form
            class="rivals"
            onSubmit={(event) => {
              event.preventDefault();
              finish(new FormData(event.currentTarget));
            }}
          >
            {pairs.map((pair, at) => (
              <fieldset key={at}>
                <legend>A game can have only one of these.</legend>
                {pair.map(({ id, feature }) => (
                  <label key={id}>
                    <input type="radio" name={`pair ${at}`} value={id} required /> {feature.rule}
                  </label>
                ))}
              </fieldset>
            ))}
            <button class="primary">Download with these rules</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
