import type { JSX } from 'preact';
import type { Failure } from '../../kit/failure.ts';
import type { Track } from '../../rules/track-type.ts';
import { viewsOf } from '../frame/track-views.ts';
import { checks } from './workshop.ts';

export function Pictures({ track, failure }: { track: Track; failure: Failure }): JSX.Element {
  const { Picture } = viewsOf(track);
  const row = failure.pictures?.flatMap(({ state }) => (state ? [state] : []));
  return (
    <div class="pictures">
      {failure.pictures?.map(({ title, text, state }) => (
        <figure key={title}>
          <figcaption>{title}</figcaption>
          {state ? (
            <Picture
              catalogue={checks.catalogue.value}
              state={state}
              row={row}
              label={`${title}:\n${text}`}
            />
          ) : (
            <pre>{text}</pre>
          )}
        </figure>
      ))}
    </div>
  );
}
