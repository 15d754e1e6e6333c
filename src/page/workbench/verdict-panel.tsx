import type { JSX } from 'preact';
import { firstFailure, headlineOf, logOf, tally } from '../../checker/verdict.ts';
import type { Step } from '../../course/catalogue.ts';
import { withNeeds } from '../../course/flags.ts';
import type { Failure } from '../../kit/failure.ts';
import type { Playback } from '../../ui/stage.ts';
import type { Standing } from '../../workspace/protocol.ts';
import { Link } from '../frame/address.tsx';
import { pageOf } from '../frame/arena.tsx';
import { NextLink } from './preset-panel.tsx';

interface Props {
  step: Step;
  standing: Standing;
  isChecking: boolean;
  next: Step | undefined;
  onPlayback(this: void, playback: Playback): void;
}

const TITLES = { passed: 'Passed!', failed: 'Not yet', 'not-started': 'Not started' };

export function VerdictPanel({ step, standing, isChecking, next, onPlayback }: Props): JSX.Element {
  const { verdict, types, revision } = standing;
  const failure = verdict.status === 'failed' ? firstFailure(verdict)?.failure : undefined;
  const scenario = failure?.scenario;
  const passed = verdict.tests.filter((test) => !test.failure);
  const log = logOf(verdict);
  const open = (): void => {
    const { features = [], mine = [] } = scenario ?? {};
    onPlayback({ scenario, flags: withNeeds([...features, ...mine]), mine: [step.flag] });
    scrollTo(0, 0);
  };
  return (
    <section
      class={`verdict panel ${verdict.status} ${isChecking ? 'checking' : ''}`}
      aria-label="Test results"
      data-revision={revision}
    >
      <div class="verdict-top">
        <div role="status">
          <h2>{TITLES[verdict.status]}</h2> <span class="tally">{tally([verdict])}</span>
          {failure && <p class="test">✗ {headlineOf(verdict)}</p>}
          {failure && <p class="sentence">{failure.message}</p>}
          {verdict.status === 'not-started' && (
            <p class="sentence">
              Write your code at the TODO and save. The tests run by themselves.
            </p>
          )}
        </div>
        {scenario && <button onClick={open}>Open in the game</button>}
        {verdict.status === 'passed' && (next ? <NextLink next={next} /> : <AllDone />)}
      </div>
      <span class="busy" aria-hidden="true">
        Checking…
      </span>
      {verdict.status === 'passed' && !step.feature.given && <Confetti key={revision} />}
      {verdict.status !== 'not-started' && (
        <div class="details" tabIndex={0} data-scrolls>
          {failure && <Pictures step={step} failure={failure} />}
          {types.map(({ line, message }, index) => (
            <p class="type-error" key={index}>
              <b>TypeScript, line {line}:</b> {message}
            </p>
          ))}
          {log.length > 0 && <pre>{`Your code logged:\n${log.join('\n')}`}</pre>}
          <ul>
            {passed.map((test, index) => (
              <li key={index}>{test.name}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function Pictures({ step, failure }: { step: Step; failure: Failure }): JSX.Element {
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

function AllDone(): JSX.Element {
  return (
    <Link class="button primary" to="preset=mine">
      All done! Play your game →
    </Link>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 24 }, (_, index) => (
        <i key={index} style={{ '--index': index, '--reach': (index * 7) % 11 }} />
      ))}
    </div>
  );
}
