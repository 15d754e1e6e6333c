import type { JSX } from 'preact';
import { featuresOf, flagSteps, type Step } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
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
  const whoseCode = (step: Step): string => {
    if (mine.some(({ flag }) => flag === step.flag)) return 'yours';
    return solved?.includes(step.id) ? 'solution' : 'borrowed';
  };
  return (
    <details class="flags panel" open={!isFolded}>
      <summary>
        Flags <small>{flags.length} on</small>
      </summary>
      <ul>
        {flagSteps(track).map((step) => {
          const isOn = flags.includes(step.flag);
          const over = isOn && featuresOf(flags).find((it) => it.overrules?.includes(step.flag));
          const note = over ? 'overruled' : isOn && solved && whoseCode(step);
          const toggle = (): void =>
            go(withFlag(queryNow(), choice, step.flag, !isOn), 'replaceState');
          return (
            <li key={step.flag}>
              <label title={over ? `${over.flag} decides this instead.` : step.feature.rule}>
                <input
                  type="checkbox"
                  checked={isOn}
                  disabled={Boolean(playback)}
                  onChange={toggle}
                />
                <span>{step.flag}</span> {note && <small class={note}>{note}</small>}
              </label>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
