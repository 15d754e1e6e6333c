import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recall, remember } from '../../ui/remembered.ts';

/** Each is a share, in percent, of the box that its splitter is in, measured from one edge. */
const PANES = {
  lesson: { edge: 'left', usual: 28, least: 15, most: 40 },
  game: { edge: 'right', usual: 31, least: 22, most: 42 },
  verdict: { edge: 'bottom', usual: 43, least: 15, most: 75 },
} as const;

type Pane = keyof typeof PANES;

export interface Sizes {
  shares: Record<Pane, number>;
  resize(this: void, pane: Pane, share: number): void;
}

const within = (pane: Pane, share: number): number =>
  Math.max(PANES[pane].least, Math.min(PANES[pane].most, share));

export function useSizes(): Sizes {
  const first = (pane: Pane): number =>
    within(pane, Number(recall(`${pane}-share`)) || PANES[pane].usual);
  const [shares, setShares] = useState(() => ({
    lesson: first('lesson'),
    game: first('game'),
    verdict: first('verdict'),
  }));
  function resize(pane: Pane, share: number): void {
    remember(`${pane}-share`, String(within(pane, share)));
    setShares((others) => ({ ...others, [pane]: within(pane, share) }));
  }
  return { shares, resize };
}

const KEYS: Record<string, number> = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

/** The gap beside a pane, which can be dragged, or moved with the arrow keys. */
export function Splitter({
  pane,
  sizes: { shares, resize },
  isControl,
}: {
  pane: Pane;
  sizes: Sizes;
  /** If not, the gap can be dragged, but Tab and a screen reader pass it by. */
  isControl: boolean;
}): JSX.Element {
  const { edge, usual, least, most } = PANES[pane];
  const isUpright = edge !== 'bottom';
  const asControl = {
    role: 'separator',
    tabIndex: 0,
    'aria-label': `Size of the ${pane}`,
    'aria-orientation': isUpright ? 'vertical' : 'horizontal',
    'aria-valuenow': Math.round(shares[pane]),
    'aria-valuemin': least,
    'aria-valuemax': most,
  } as const;
  return (
    <div
      class={`splitter of-${pane}`}
      data-own-keys
      {...(isControl && asControl)}
      onDblClick={() => resize(pane, usual)}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, x, y }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        const box = (currentTarget.parentElement as HTMLElement).getBoundingClientRect();
        const reach = (isUpright ? x : y) - box[edge];
        resize(
          pane,
          (100 * (edge === 'left' ? reach : -reach)) / (isUpright ? box.width : box.height),
        );
      }}
      onKeyDown={(event) => {
        if (!KEYS[event.key]) return;
        event.preventDefault();
        resize(pane, shares[pane] + KEYS[event.key] * (edge === 'left' ? 1 : -1));
      }}
    />
  );
}
