import type { JSX } from 'preact';
import type { Step } from '../../course/catalogue.ts';
import type { Failure } from '../../kit/failure.ts';
import { pageOf } from '../frame/arena.tsx';

export function Pictures({ step, failure }: { step: Step; failure: Failure }): JSX.Element {
  const { Picture } = pageOf(step.track);
  return (
    <div class="pictures">
      {failure.pictures?.map(({ title, text, state }) => (
        <figure key={title}>
          <figcaption>{title}</figcaption>
          {state ? <Picture state={state} label={`${title}:\n${text}`} /> : <pre>{text}</pre>}
        </figure>
      ))}
    </div>
  );
}
