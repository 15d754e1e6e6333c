import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { stepOfFlag, type Step } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import { solutionOf, type CodeFor } from '../../course/parts.ts';
import type { Fault } from '../../rules/fault.ts';
import type { OnTodo } from '../../rules/hook-set.ts';
import type { Track } from '../../rules/track-type.ts';
import { focusBoard } from '../../ui/keys.ts';
import type { Playback, TrackPage } from '../../ui/stage.ts';
import { faultOf, loadOwnFile, type OwnFile } from './own-code.ts';

const pages = import.meta.glob<{ page: TrackPage }>('../../*/page/index.tsx', { eager: true });

export function pageOf(track: Track): TrackPage {
  return pages[`../../${track.name}/page/index.tsx`].page;
}

/** What has gone wrong while one set of code played. New code, or a new game, starts clean. */
interface Troubles {
  of: unknown;
  fault?: Fault;
  todos: Record<string, Fault>;
}

interface Props {
  choice: Choice;
  /** Without a file, a step plays its solution. */
  fileOf(this: void, step: Step): OwnFile | undefined;
  playback: Playback | undefined;
  onPlayback(this: void, playback?: Playback): void;
  isWorkbench: boolean;
}

/** The game, with the code that plays it and anything that the player should know about either. */
export function Arena({ choice, fileOf, playback, onPlayback, isWorkbench }: Props): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const flags = playback?.flags ?? choice.flags;
  const mine = (playback?.mine.map(stepOfFlag) ?? choice.mine).filter(fileOf);
  const gameKey = JSON.stringify([choice.track.name, flags, choice.board, attempt]);
  const codeKey = mine.map((step) => `${step.id}@${fileOf(step)?.revision}`).join();

  const own = useMemo(
    () => new Map(mine.map((step) => [step, loadOwnFile(step, fileOf(step) as OwnFile)])),
    [codeKey, gameKey, playback],
  );
  const [troubles, setTroubles] = useState<Troubles>({ of: own, todos: {} });
  const hooks = useMemo(() => {
    const seen: Troubles = { of: own, todos: {} };
    const codeFor: CodeFor = (step) => (own.has(step) ? own.get(step)?.part : solutionOf(step));
    const onTodo: OnTodo = (flag, fault) => {
      if (flag in seen.todos) return;
      seen.todos[flag] = fault;
      setTroubles({ ...seen });
    };
    const onError = (error: unknown): void => {
      if (seen.fault) return;
      seen.fault = faultOf(error);
      setTroubles({ ...seen });
    };
    return { codeFor, onTodo, onError };
  }, [own]);
  const stableFlags = useMemo(() => flags, [gameKey]);
  const board = useMemo(() => choice.board, [gameKey]);
  const stageKey = useMemo(() => ({}), [gameKey, playback]);

  // A new stage takes the keys, unless someone is working the controls by keyboard.
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [stageKey]);

  const current = troubles.of === own ? troubles : undefined;
  const loadFault = [...own.values()].find((loaded) => loaded.fault)?.fault;
  const fault = loadFault ?? current?.fault;
  const unwritten = [...own].filter(([, it]) => !it.part && !it.fault).map(([step]) => step.flag);
  const isShowingGoal = isWorkbench && !playback && choice.step && !mine.includes(choice.step);
  const Stage = pageOf(choice.track)[playback ? 'ReplayStage' : 'LiveStage'];
  return (
    <section class="arena" aria-label="Game" data-code={codeKey}>
      <div class="notes" role="status">
        {isShowingGoal && (
          <p>
            <b>This is the solution playing,</b> not your code.
          </p>
        )}
        {unwritten.length > 0 && (
          <p>
            <b>{unwritten.join(', ')}</b> {unwritten.length > 1 ? 'are' : 'is'} not written yet, so
            the game plays without {unwritten.length > 1 ? 'them' : 'it'}.
          </p>
        )}
        {Object.entries(current?.todos ?? {}).map(([flag, { line }]) => (
          <p key={flag}>
            <b>{flag}</b> still has a todo() on line {line}, so the game plays without that part.
          </p>
        ))}
      </div>
      <div class="stage-box">
        <Stage
          key={stageKey}
          {...hooks}
          flags={stableFlags}
          board={board}
          fault={fault}
          playback={playback?.scenario}
          onPlayback={onPlayback}
          isWorkbench={isWorkbench}
        />
        {fault && (
          <div class="fault" role="alert">
            <h2>The game is paused by an error</h2>
            {fault.file && <code>{fault.line ? `${fault.file}:${fault.line}` : fault.file}</code>}
            <p>{fault.message}</p>
            {isWorkbench && <p class="muted">Fix it and save, and the game goes on.</p>}
            {!loadFault && <button onClick={() => setAttempt(attempt + 1)}>Start again</button>}
          </div>
        )}
      </div>
    </section>
  );
}
