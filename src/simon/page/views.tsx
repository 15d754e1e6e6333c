import type { JSX } from 'preact';
import type { TrackViews } from '../../ui/stage.ts';
import { seconds, type Row } from '../play/scenario.ts';
import { Moment } from './moment.tsx';
import { Badge } from './pad.tsx';

/** A failed test's timeline. */
function Picture({ state, label }: { state: unknown; label: string }): JSX.Element {
  return (
    <table class="simon-timeline" aria-label={label}>
      <tbody>
        {(state as Row[]).map(({ atMs, who, colors, isCut, note, differs }, index) => (
          <tr key={index} data-differs={differs}>
            <td>{seconds(atMs)}</td>
            <td>
              {who} {isCut && '…'}
              {colors.map((color, place) => (
                <span key={place} class={`simon-${color}`} role="img" aria-label={color}>
                  <Badge color={color} />
                </span>
              ))}{' '}
              {note}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const views: TrackViews = { Picture, Moment };
