import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveLink } from '../../browser/live-link.ts';
import { firstFailure } from '../../checker/verdict.ts';
import { flaggedIn } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { isStep, playedFor, type Work } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import { goToGame } from '../../ui/focus.ts';
import type { Playback } from '../../ui/stage.ts';
import type { ToolsInView } from '../common/tools.ts';
import { checks } from '../common/workshop.ts';
import { Link } from '../frame/address.tsx';
import { Arena, playing } from '../frame/arena.tsx';
import { FlagPanel } from '../frame/flag-panel.tsx';
import type { StudentFile, Supervise } from '../frame/use-live.ts';
import { kindPageOf } from '../kinds/index.ts';
import { playbackOf } from '../results/results-pane.tsx';
import { useValues } from '../values/use-values.tsx';
import { values } from '../values/values.ts';
import { Ribbon, useIsJustPassed } from './ribbon.tsx';

interface Props {
  choice: Choice;
  solved: string[];
  tools: ToolsInView;
  playback: Playback | undefined;
  onPlayback(this: void, playback?: Playback): void;
  onFault(this: void, fault?: Fault): void;
  onShow(this: void, fault: Fault): void;
}

function fileOf(work: Work): StudentFile {
  const checked = checks.played.value[work.id];
  if (!checked || checked.verdict.status === 'not-started') return { work, revision: 0 };
  const { compiled, fault } = checked.verdict;
  return { work, revision: checked.revision, compiled, fault };
}

const supervise: Supervise = (playing, run) =>
  checks.supervise(
    playing.map(({ id }) => checks.played.value[id]),
    run,
  );

/** Why the game is not the one that the step's code, as it now stands, would make. */
function noteOn(choice: Choice, playback?: Playback): string | undefined {
  const { work, flags, mine } = choice;
  if (playback) return playback.test && `This is the test "${playback.test}".`;
  if (!work) return undefined;
  const kindPage = kindPageOf(work);
  if (kindPage.aboveGame) return kindPage.aboveGame(work, choice);
  if (!work.feature.given && !flags.includes(work.flag)) {
    return `This step is off, so the game plays without it. "Back to my code" turns it on.`;
  }
  return mine.some(({ id }) => id === work.id)
    ? undefined
    : 'This is the solution playing, not your code.';
}

const isLeavingOut = ({ catalogue, track, flags }: Choice, solved: string[]): boolean =>
  flaggedIn(catalogue, track).some(({ id, flag }) => solved.includes(id) && !flags.includes(flag));

export function GamePane({
  choice,
  solved,
  tools,
  playback,
  onPlayback,
  onFault,
  onShow,
}: Props): JSX.Element {
  const work = choice.work && playedFor(choice.work);
  const checked = work && checks.played.value[work.id];
  useLayoutEffect(() => {
    if (work && checked && playback?.test)
      onPlayback(playbackOf(work, firstFailure(checked.verdict)));
  }, [checked]);

  const [link, onLink] = useState<LiveLink>();
  const valued = work?.id === choice.work?.id ? work : undefined;
  const isMine = playing(choice, playback).mine.some(({ id }) => id === valued?.id);
  const cover = useValues(valued, valued && checks.shown.value[valued.id], valued && link, isMine);
  // Whoever asks for another game, or for a test's playback, wants to see it.
  useLayoutEffect(() => values.backToGame(), [link, playback, isMine]);
  const isBehind = Boolean(work && checked !== checks.shown.value[work.id]);
  const note =
    noteOn(choice, playback) ??
    (isBehind && 'Your code has an error, so the game plays your last version.');
  const onUncover = (): void => values.backToGame();
  const isJustPassed = useIsJustPassed(work);

  function notes(startAgain: () => void): JSX.Element | null {
    if (note) return <p>{note}</p>;
    if (!work || !isJustPassed || playback) return null;
    const onTry = (): void => {
      onUncover();
      startAgain();
      goToGame();
    };
    return <Ribbon {...{ work, onTry }} />;
  }

  const workbench = {
    notes,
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
      {checks.isReady.value ? (
        <Arena {...{ choice, fileOf, playback, onPlayback, workbench }} controls={tools} />
      ) : (
        <p class="arena loading">Checking your files…</p>
      )}
      {work && isStep(work) && isLeavingOut(choice, solved) && (
        <p class="kept">
          A step plays only the rules that it needs.{' '}
          <Link to={`preset=mine&track=${work.track.name}`}>Play all of yours</Link>
        </p>
      )}
      {tools.flags && <FlagPanel {...{ choice, playback, solved }} isFolded />}
    </div>
  );
}
