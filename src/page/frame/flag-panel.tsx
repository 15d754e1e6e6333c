import type { JSX } from 'preact';
import { flagSteps } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
import { go } from './address.tsx';

interface Props {
  choice: Choice;
  /** Says of each flag that is on whether it plays the student's code. */
  showsOwner: boolean;
}

export function FlagPanel({ choice, showsOwner }: Props): JSX.Element {
  return (
    <section class="flags panel" aria-labelledby="flags-title">
      <h2 id="flags-title">Flags</h2>
      <ul>
        {flagSteps(choice.track).map((step) => {
          const isOn = choice.flags.includes(step.flag);
          const owner = choice.mine.includes(step) ? 'yours' : 'borrowed';
          const toggle = (): void =>
            go(withFlag(location.search, choice, step.flag, !isOn), 'replaceState');
          return (
            <li key={step.flag}>
              <label title={step.feature.rule}>
                <input type="checkbox" checked={isOn} onChange={toggle} />
                <span>{step.flag}</span>{' '}
                {isOn && showsOwner && <small class={owner}>{owner}</small>}
              </label>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
