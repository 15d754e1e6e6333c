import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveLink } from '../../browser/live-link.ts';
import { flagSteps, type Step } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { playedFor } from '../../course/inventions.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Playback } from '../../ui/stage.ts';
import { Link } from '../frame/address.tsx';
import { Arena } from '../frame/arena.tsx';
import { FlagPanel } from '../frame/flag-panel.tsx';
import type { StudentFile, Supervise } from '../frame/use-live.ts';
import { useValues } from '../values/use-values.tsx';
import { playbackOf } from '../results/results-pane.tsx';
import { checks, following } from '../common/workshop.ts';

interface Props {
  choice: Choice;
  solved: string[];
  playback: Playback | undefined;
  onPlayback(this: void, playback?: Playback): void;
  onFault(this: void, fault?: Fault): void;
  onShow(this: void, fault: Fault): void;
}

function fileOf(step: Step): StudentFile {
  const checked = checks.played[step.id];
  if (!checked || checked.verdict.status === 'not-started') return { step, revision: 0 };
  const { compiled, fault } = checked.verdict;
  return { step, revision: checked.revision, compiled, fault };
}

const supervise: Supervise = (steps, run) =>
  checks.supervise(
    steps.map(({ id }) => checks.played[id]),
    run,
  );

/** Why the game is not the one that the step's code, as it now stands, would make. */
function noteOn({ step, flags, mine }: Choice, playback?: Playback): string | undefined {
  if (playback) return playback.test && `This is the test "${playback.test}".`;
  if (!step) return undefined;
  if (step.kind === 'hunt') return 'This is the real game, with no bugs.';
  if (step.kind === 'tests' || step.kind === 'invention')
    return flags.includes(step.flag) ? undefined : 'Your feature is off. Turn it on under Flags.';
  if (!step.feature.given && !flags.includes(step.flag)) {
    return `This step is off, so the game plays without it. "Back to my code" turns it on.`;
  }
  return mine.includes(step) ? undefined : 'This is the solution playing, not your code.';
}

const isLeavingOut = ({ track, flags }: Choice, solved: string[]): boolean =>
  flagSteps(track).some(({ id, flag }) => solved.includes(id) && !flags.includes(flag));

export function GamePane({
  choice,
  solved,
  playback,
  onPlayback,
  onFault,
  onShow,
}: Props): JSX.Element {
  const step = choice.step && playedFor(choice.step);
  const checked = step && checks.played[step.id];
  useLayoutEffect(() => {
    if (step && checked && playback?.test) onPlayback(playbackOf(step, checked.verdict));
  }, [checked]);

  const [link, onLink] = useState<LiveLink>();
  const valued = step === choice.step ? step : undefined;
  const cover = useValues(valued, valued && checks.shown[valued.id], valued && link);
  const isBehind = Boolean(step && checked !== checks.shown[step.id]);
  const note =
    noteOn(choice, playback) ??
    (isBehind && 'Your code has an error, so the game plays your last version.');
  const onUncover = (): void => following.backToGame();
  const workbench = {
    notes: note && <p>{note}</p>,
    isBehind,
    supervise,
    cover,
    onUncover,
    onLink,
    onFault,
    onShow,
  };
  return (
    <div class="play">
      {checks.isReady ? (
        <Arena {...{ choice, fileOf, playback, onPlayback, workbench }} />
      ) : (
        <p class="arena loading">Checking your files…</p>
      )}
      {step && !step.kind && isLeavingOut(choice, solved) && (
        <p class="kept">
          A step plays only the rules that it needs.{' '}
          <Link to={`preset=mine&track=${step.track.name}`}>Play all of yours</Link>
        </p>
      )}
      <FlagPanel {...{ choice, playback, solved }} isFolded />
    </div>
  );
}
