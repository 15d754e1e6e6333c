import type { JSX } from 'preact';
import { featuresOf, workOfFlag } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { inForce } from '../../rules/feature.ts';
import { Link } from '../frame/address.tsx';
import { DownloadMyGame } from '../game/download-my-game.tsx';

/** Stands in for the lesson while a preset, and no step, is playing. */
export function PresetPane({
  choice,
  settings,
  next,
}: {
  choice: Choice;
  settings: Settings;
  next?: Work;
}): JSX.Element {
  const ruling = inForce(featuresOf(choice.catalogue, choice.flags)).map(({ flag }) =>
    workOfFlag(choice.catalogue, flag),
  );
  const isMine = choice.preset === 'mine';
  return (
    <section class="task panel" aria-labelledby="task-title">
      <h2 id="task-title">{isMine ? 'The game that you made' : `Preset: ${choice.preset}`}</h2>
      <div class="prose" tabIndex={0} data-scrolls>
        {isMine && (
          <p>
            Every step that passes, playing your own code. Take it home as one file:{' '}
            <DownloadMyGame settings={settings} />
          </p>
        )}
        {choice.flags.length === 0 && <p>No flags are on yet.</p>}
        <ul>
          {ruling.map((step) => (
            <li key={step.id}>
              {step.feature.rule} <Link to={`step=${step.urlName}`}>{step.id}</Link>
            </li>
          ))}
        </ul>
        {next && <NextLink next={next} />}
      </div>
    </section>
  );
}

export function NextLink({
  next,
  onFollow,
  isPlain,
}: {
  /** True where going on is not yet the thing to do. */
  isPlain?: boolean;
  next: Work;
  onFollow?(this: void, isByKeyboard: boolean): void;
}): JSX.Element {
  return (
    <Link
      class={isPlain ? 'button' : 'button primary'}
      to={`step=${next.urlName}`}
      onFollow={onFollow}
    >
      Next: {next.feature.title} →
    </Link>
  );
}
