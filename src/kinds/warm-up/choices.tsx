import type { ComponentChildren, JSX } from 'preact';

interface Props {
  question: ComponentChildren;
  choices: string[];
  chosen: string | undefined;
  onChoose(this: void, choice: string): void;
}

/** A question whose answers are values, written as they are in code. */
export function Choices({ question, choices, chosen, onChoose }: Props): JSX.Element {
  return (
    <fieldset class="value-choices">
      <legend>{question}</legend>
      {choices.map((choice) => (
        <label key={choice} class={choice === chosen ? 'chosen' : undefined}>
          <input
            type="radio"
            name="choice"
            checked={choice === chosen}
            onChange={() => onChoose(choice)}
          />{' '}
          <code translate={false}>{choice}</code>
        </label>
      ))}
    </fieldset>
  );
}
