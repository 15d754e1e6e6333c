import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { LiveLink } from '../../browser/live-link.ts';
import { workOfFlag } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { tracks } from '../../course/tracks.ts';
import { playedFor, type Work } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import type { Track } from '../../rules/track-type.ts';
import { focusBoard } from '../../ui/focus.ts';
import type { GameControls, Playback, TrackPage } from '../../ui/stage.ts';
import { useLive, type StudentFile, type Supervise } from './use-live.ts';

const pages = import.meta.glob<{ page: TrackPage }>('../../*/page/index.tsx', { eager: true });

function pageOf(track: Track): TrackPage {
  return pages[`../../${track.name}/page/index.tsx`].page;
}

type Playing = Pick<Choice, 'track' | 'flags' | 'mine'>;

/** The game and flags that are playing, and the steps that should play the student's file. */
export function playing(choice: Choice, playback?: Playback): Playing {
  if (!playback) return choice;
  const track = tracks.find(({ name }) => name === playback.track) ?? choice.track;
  const open = choice.work && playedFor(choice.work);
  const mine = [...new Set([...playback.mine, ...playback.flags])]
    .map((flag) => (flag === open?.flag ? open : workOfFlag(choice.catalogue, flag)))
    .filter(({ flag, files }) => playback.mine.includes(flag) || !files.solution);
  return { track, flags: playback.flags, mine };
}

/** A saved game holds keys and no code, so other code makes another game of it. */
function noteOnSaved({ mine, test }: Playback, files: StudentFile[]): string | undefined {
  if (test || mine.length === 0) return undefined;
  const lacking = mine.filter((flag) => !files.some(({ work }) => work.flag === flag));
  return lacking.length > 0
    ? `This game was saved with a student's own code for ${lacking.join(', ')}, which this page ` +
        'lacks. The solution plays instead, so it may go differently.'
    : `Your code plays ${mine.join(', ')}. If it was saved with other code, it may go differently.`;
}

interface Props {
  choice: Choice;
  /** Without a file, a step plays its solution. */
  fileOf(this: void, work: Work): StudentFile | undefined;
  playback: Playback | undefined;
  onPlayback(this: void, playback?: Playback): void;
  controls: GameControls;
  /** What only the workbench has. */
  workbench?: {
    /** `startAgain` begins a new game. */
    notes(this: void, startAgain: () => void): ComponentChildren;
    /** True while the game plays an earlier version, of which there is no more to be said. */
    isBehind: boolean;
    supervise: Supervise;
    /** What lies over the game, until a key or a click there asks for the game back. */
    cover: ComponentChildren;
    onUncover(this: void): void;
    onLink(this: void, link: LiveLink): void;
    onFault(this: void, fault?: Fault): void;
    onShow(this: void, fault: Fault): void;
  };
}

/** The game, with the code that plays it and anything that the player should know about either. */
export function Arena(props: Props): JSX.Element {
  const { choice, fileOf, playback, onPlayback, controls, workbench } = props;
  const [attempt, setAttempt] = useState(0);
  const startAgain = (): void => setAttempt(attempt + 1);
  const { track, flags, mine } = playing(choice, playback);
  const files = mine.flatMap((work) => fileOf(work) ?? []);
  const setup = {
    flags,
    board: choice.board,
    featured: choice.work?.flag,
    playback: playback?.scenario,
  };
  const { link, fault } = useLive(
    choice.catalogue,
    track,
    setup,
    files,
    attempt,
    workbench?.supervise,
  );

  // A new stage takes the keys, unless someone is working the controls by keyboard.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [link.hasView.value && link]);

  useLayoutEffect(() => workbench?.onLink(link), [link]);
  useEffect(() => workbench?.onFault(link.troubles.value.fault), [link.troubles.value.fault]);

  const unwritten = files.filter((it) => !it.compiled && !it.fault).map((it) => it.work.flag);
  const savedNote = playback && noteOnSaved(playback, files);
  const Stage = pageOf(track)[playback ? 'ReplayStage' : 'LiveStage'];
  const place = fault?.file && (
    <>
      <code>{fault.file.split('/').at(-1)}</code>
      {fault.line && `, line ${fault.line}`}
    </>
  );
  return (
    <section class="arena" aria-label="Game" data-code={link.codeName.value}>
      <div class="notes" role="status">
        {workbench?.notes(startAgain)}
        {savedNote && <p>{savedNote}</p>}
        {unwritten.length > 0 && !workbench?.isBehind && (
          <p class="muted">
            <b translate={false}>{unwritten.join(', ')}</b> {unwritten.length > 1 ? 'are' : 'is'}{' '}
            not written yet, so the game plays without {unwritten.length > 1 ? 'them' : 'it'}.
          </p>
        )}
        {Object.entries(workbench?.isBehind ? {} : link.troubles.value.todos).map(
          ([flag, { line }]) => (
            <p key={flag}>
              <b translate={false}>{flag}</b> still has a <code>todo()</code> on line {line}, so the
              game plays without that part.
            </p>
          ),
        )}
      </div>
      <div class="stage-box" onClick={workbench?.onUncover} onKeyDown={workbench?.onUncover}>
        {link.hasView.value ? (
          <Stage
            key={link.id}
            {...setup}
            {...{ fault, onPlayback }}
            catalogue={choice.catalogue}
            remote={link}
            controls={controls}
          />
        ) : (
          <div />
        )}
        {fault && (
          <div class="fault" role="alert">
            <h2>The game is paused by an error</h2>
            {place && workbench ? (
              <button class="link" onClick={() => workbench.onShow(fault)}>
                {place}
              </button>
            ) : (
              place
            )}
            <p>{fault.message}</p>
            {workbench && <p class="muted">Fix it, and the game goes on.</p>}
            {fault === link.troubles.value.fault && (
              <button onClick={startAgain}>Start again</button>
            )}
          </div>
        )}
        {workbench?.cover}
      </div>
    </section>
  );
}
