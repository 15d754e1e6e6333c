import type { JSX } from 'preact';
import { featuresOf, workOfFlag } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import { inForce } from '../../rules/feature.ts';
import { Link, queryNow } from '../frame/address.tsx';
import { DownloadMyGame, solvedRivals } from '../game/download-my-game.tsx';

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
  const isOn = ({ flag }: Work): boolean => choice.flags.includes(flag);
  const waiting = (isMine ? solvedRivals() : [])
    .filter((pair) => pair.some(isOn))
    .flatMap((pair) => pair.filter((it) => !isOn(it)));
  return (
    <section class="task panel" aria-labelledby="task-title">
      <h2 id="task-title">{isMine ? 'The game that you made' : `Preset: ${choice.preset}`}</h2>
      <div class="prose" tabIndex={0} data-scrolls>
        {isMine && (
          <div class="take-home">
            Every step that passes, playing your own code. Take it home as one file:{' '}
            <DownloadMyGame settings={settings} />
          </div>
        )}
        {choice.flags.length === 0 && <p>No flags are on yet.</p>}
        <ul>
          {ruling.map((step) => (
            <li key={step.id}>
              {step.feature.rule} <Link to={`step=${step.urlName}`}>{step.id}</Link>
            </li>
          ))}
        </ul>
        {waiting.map(({ id, flag, feature }) => (
          <p key={id}>
            You also wrote a rule that takes the place of one above: {feature.rule}{' '}
            <Link to={withFlag(queryNow(), choice, flag, true)}>Play with this one</Link>
          </p>
        ))}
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
