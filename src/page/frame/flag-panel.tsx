import type { JSX } from 'preact';
import { featuresOf, flaggedIn } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
import type { Work } from '../../course/work.ts';
import type { Playback } from '../../ui/stage.ts';
import { go, queryNow } from './address.tsx';
import { playing } from './arena.tsx';

interface Props {
  choice: Choice;
  playback: Playback | undefined;
  /** The ids of the steps that pass. Without them, nothing is said of whose code plays. */
  solved?: string[];
  isFolded?: boolean;
}

export function FlagPanel({ choice, playback, solved, isFolded }: Props): JSX.Element {
  const { track, flags, mine } = playing(choice, playback);
  const whoseCode = (work: Work): string => {
    if (mine.some(({ flag }) => flag === work.flag)) return 'yours';
    return solved?.includes(work.id) ? 'solution' : 'borrowed';
  };
  return (
    <details class="flags panel" open={!isFolded}>
      <summary>
        Flags <small>{flags.length} on</small>
      </summary>
      <ul>
        {flaggedIn(choice.catalogue, track).map((work) => {
          const isOn = flags.includes(work.flag);
          const over =
            isOn &&
            featuresOf(choice.catalogue, flags).find((it) => it.overrules?.includes(work.flag));
          const note = over ? 'overruled' : isOn && solved && whoseCode(work);
          const toggle = (): void =>
            go(withFlag(queryNow(), choice, work.flag, !isOn), 'replaceState');
          return (
            <li key={work.flag}>
              <label title={over ? `${over.flag} decides this instead.` : work.feature.rule}>
                <input
                  type="checkbox"
                  checked={isOn}
                  disabled={Boolean(playback)}
                  onChange={toggle}
                />
                <span translate={false}>{work.flag}</span>{' '}
                {note && <small class={note}>{note}</small>}
              </label>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
