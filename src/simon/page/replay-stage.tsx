import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useMuted } from '../../ui/audio.ts';
import type { StageProps } from '../../ui/stage.ts';
import { PlaybackBar } from '../../ui/transport.tsx';
import { type SimonScenario } from '../play/scenario.ts';
import { Board } from './board.tsx';
import { useKeys } from './use-keys.ts';
import { useSound } from './use-sound.ts';
import { useStage } from './use-stage.ts';

/** Plays a saved game, or a failed test, back. It opens paused at the start. */
export function ReplayStage(props: StageProps): JSX.Element {
  const scenario = props.playback as SimonScenario;
  const [muted] = useMuted();
  const stage = useStage(props);
  const { scene, modes, isRunning, transport, send } = stage;
  const { paused, setPaused } = transport;
  const isPlaying = !paused && isRunning;
  useLayoutEffect(() => setPaused(true), []);
  useSound(scene, muted || !isPlaying || props.fault !== undefined);

  const seek = (ms: number): void => send('seek', ms);
  function playOrPause(): void {
    if (!isRunning) seek(0);
    setPaused(isPlaying);
  }
  function step(): void {
    setPaused(true);
    send('step');
  }
  useKeys({ ' ': playOrPause, enter: playOrPause, p: playOrPause });

  return (
    <div class="simon-stage">
      <Board stage={stage}>
        <b>{modes.get(scenario.mode)?.title}</b>
        <span>
          Level {scenario.level}, at {(scene.game.timeMs / 1000).toFixed(2)} s
        </span>
        <input
          type="range"
          aria-label="Time in the game"
          max={scenario.endMs}
          value={scene.game.timeMs}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </Board>
      <PlaybackBar
        transport={transport}
        isPlaying={isPlaying}
        onPlayOrPause={playOrPause}
        onStep={step}
        onClose={props.onPlayback}
      />
    </div>
  );
}
