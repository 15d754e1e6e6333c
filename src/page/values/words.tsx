import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Moment, Shown } from '../../sandbox/trace/types.ts';
import { InOrder } from './in-order.tsx';
import { values } from './values.ts';

interface Props {
  moment: Moment;
  at: number;
  /** Inside the editor, nothing may take the focus. */
  isFocusable?: boolean;
}

function Value({ value, at, isFocusable }: Omit<Props, 'moment'> & { value: Shown }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { text, full, spots } = value;
  if (!full && !spots)
    return (
      <b>
        <InOrder text={text} />
      </b>
    );
  const light = (): void => spots && values.point({ moment: at, spots });
  const unlight = (): void => spots && values.point();
  function unfold(event: Event): void {
    if (full) event.stopPropagation();
    setOpen(!isOpen);
  }
  const Tag = isFocusable ? 'button' : 'b';
  return (
    <Tag
      class={`value ${spots ? 'on-board' : ''} ${full ? 'folds' : ''}`}
      aria-expanded={isFocusable && full ? isOpen : undefined}
      onPointerEnter={light}
      onPointerLeave={unlight}
      onFocus={light}
      onBlur={unlight}
      onClick={unfold}
    >
      <InOrder text={isOpen && full ? full : text} />
    </Tag>
  );
}

/** What happened at one moment. */
export function Words({ moment, at, isFocusable }: Props): JSX.Element {
  return (
    <span
      class={`happened is-${moment.kind}`}
      translate={false}
      onClick={() => values.goToMoment(at)}
    >
      {moment.words.map((it) =>
        typeof it === 'string' ? (
          <InOrder text={it} />
        ) : (
          <Value value={it} {...{ at, isFocusable }} />
        ),
      )}
    </span>
  );
}
