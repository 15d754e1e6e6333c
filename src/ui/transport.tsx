import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Remote } from '../course/live.ts';
import type { GameControls } from './stage.ts';

const SLOW_SPEED = 0.25;
/** A longer gap between frames is a stall, and must not come back as a burst of ticks. */
const LONGEST_FRAME_MS = 100;

export interface Transport {
  paused: boolean;
  slow: boolean;
  showState: boolean;
  setPaused(this: void, paused: boolean): void;
  pauseIfRunning(this: void): void;
  setSlow(this: void, slow: boolean): void;
  setShowState(this: void, show: boolean): void;
}

/**
 * Calls `onFrame` before each paint with the game time that has passed, which is 0 in a pause.
 * The time of a frame that finds the game busy goes to the next. Hiding the tab, opening a dialog or
 * leaving the stage pauses, if `isRunning` says that there is something to pause.
 */
export function useTransport(
  remote: Pick<Remote<unknown, unknown>, 'isBusy' | 'isHeld' | 'isPaused' | 'notePause'>,
  onFrame: (ms: number) => void,
  isRunning: () => boolean,
): Transport {
  const [paused, setPaused] = useState(remote.isPaused);
  const [slow, setSlow] = useState(false);
  const [showState, setShowState] = useState(false);
  const latest = useRef({ onFrame, isRunning, paused, slow });
  latest.current = { onFrame, isRunning, paused, slow };
  const pauseIfRunning = (): void => {
    if (latest.current.isRunning()) setPaused(true);
  };
  useEffect(() => remote.notePause(paused), [paused]);

  useEffect(() => {
    let before: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      if (document.querySelector('dialog[open]')) pauseIfRunning();
      if (remote.isBusy) return;
      const passed = Math.min(now - (before ?? now), LONGEST_FRAME_MS);
      before = now;
      const { current } = latest;
      current.onFrame(
        current.paused || remote.isHeld ? 0 : passed * (current.slow ? SLOW_SPEED : 1),
      );
    });
    const onHidden = (): void => {
      if (document.hidden) pauseIfRunning();
    };
    document.addEventListener('visibilitychange', onHidden);
    return () => {
      if (latest.current.isRunning()) remote.notePause(true);
      cancelAnimationFrame(request);
      document.removeEventListener('visibilitychange', onHidden);
    };
  }, []);

  return { paused, slow, showState, setPaused, pauseIfRunning, setSlow, setShowState };
}

interface Props {
  transport: Transport;
  /** Advances the paused game by one tick or signal. */
  onStep(this: void): void;
  controls: GameControls;
  /** More of the game's own controls. */
  children?: ComponentChildren;
}

/** The row of controls under a game. */
export function TransportBar({ transport, onStep, controls, children }: Props): JSX.Element {
  const { paused, setPaused } = transport;
  const stepOnce = (): void => {
    setPaused(true);
    onStep();
  };
  return (
    <div class="transport" role="group" aria-label="Game controls">
      {controls.pause && (
        <button onClick={() => setPaused(!paused)}>{paused ? 'Resume' : 'Pause'}</button>
      )}
      {controls.singleStep && <button onClick={stepOnce}>Single step</button>}
      {(controls.closerLook || transport.slow || transport.showState) && (
        <CloserLook transport={transport} />
      )}
      {children}
    </div>
  );
}

interface PlaybackProps {
  transport: Transport;
  isPlaying: boolean;
  onPlayOrPause(this: void): void;
  onStep(this: void): void;
  onStepBack?(this: void): void;
  onClose(this: void): void;
  /** Says how far the playback has got. */
  children?: ComponentChildren;
}

/** The row of controls under a game that is played back. */
export function PlaybackBar(props: PlaybackProps): JSX.Element {
  return (
    <div class="transport" role="group" aria-label="Playback controls">
      {props.children}
      <button onClick={props.onPlayOrPause}>{props.isPlaying ? 'Pause' : 'Play'}</button>
      {props.onStepBack && <button onClick={props.onStepBack}>Step back</button>}
      <button onClick={props.onStep}>Single step</button>
      <CloserLook transport={props.transport} />
      <button onClick={() => props.onClose()}>Back to the game</button>
    </div>
  );
}

function CloserLook({ transport }: { transport: Transport }): JSX.Element {
  const { slow, showState, setSlow, setShowState } = transport;
  return (
    <>
      <button aria-pressed={slow} onClick={() => setSlow(!slow)}>
        Slow motion
      </button>
      <button aria-pressed={showState} onClick={() => setShowState(!showState)}>
        Show state
      </button>
    </>
  );
}
