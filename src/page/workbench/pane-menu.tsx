import type { JSX } from 'preact';

const PANES = {
  all: 'All panes',
  lesson: 'Only the lesson',
  code: 'Only the code',
  results: 'Only the results',
  game: 'Only the game',
};

export type Filling = keyof typeof PANES;

interface Props {
  filling: Filling;
  hasCode: boolean;
  onChoose(this: void, filling: Filling): void;
}

/** Lets one pane fill the screen, as it must on a projector. */
export function PaneMenu({ filling, hasCode, onChoose }: Props): JSX.Element {
  return (
    <select
      aria-label="Panes"
      value={filling}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Filling)}
    >
      {Object.entries(PANES).map(
        ([pane, words]) =>
          (hasCode || (pane !== 'code' && pane !== 'results')) && (
            <option value={pane}>{words}</option>
          ),
      )}
    </select>
  );
}
