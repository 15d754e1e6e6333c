import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useMuted } from '../../ui/audio.ts';
import type { StageProps } from '../../ui/stage.ts';
import { PlaybackBar } from '../../ui/transport.tsx';
import type { Scenario } from '../play/scenario.ts';
import { Board } from './board.tsx';
import { Card, endingOf } from './card.tsx';
import { StateView } from './state-view.tsx';
import { Tool } from './tools.tsx';
import { useKeys } from './use-keys.ts';
import { useStage } from './use-stage.ts';
import { useSwipes } from './use-swipes.ts';

/** Plays a saved game, or a failed test, back. It opens paused at the start. */
export function ReplayStage(props: StageProps): JSX.Element {
  const [muted, setMuted] = useMuted();
  const stage = useStage(props, muted, false);
  const { remote, readout, has, isRunning, transport } = stage;
  const { paused, showState, setPaused } = transport;
  const { game } = readout;
  const isPlaying = !paused && isRunning;
  useLayoutEffect(() => setPaused(true), []);

  function control(action: 'step' | 'stepBack' | 'rewindIfOver', thenPaused = true): void {
    setPaused(thenPaused);
    if (!props.fault) void remote.call(action);
  }
  const step = (): void => control('step');
  const stepBack = (): void => control('stepBack');
  const playOrPause = (): void => control('rewindIfOver', isPlaying);
  const mute = has.sound ? () => setMuted(!muted) : undefined;

  useKeys(
    ({ direction }) => (direction === 'left' || direction === 'up' ? stepBack() : step()),
    { ' ': playOrPause, enter: playOrPause, p: playOrPause, m: mute },
    true,
  );

  const swipes = useSwipes({ canvas: stage.canvas, card: undefined, onTap: playOrPause });

  return (
    <div class="snake-stage" {...swipes}>
      <Board
        stage={stage}
        tools={mute && <Tool name="Mute" shortcut="M" isOn={muted} onClick={mute} />}
      >
        <Card notice={game.status === 'playing' ? undefined : endingOf(game)} game={game} />
      </Board>
      {showState && <StateView game={game} />}
      <PlaybackBar
        transport={transport}
        isPlaying={isPlaying}
        onPlayOrPause={playOrPause}
        onStep={step}
        onClose={props.onPlayback}
        onStepBack={stepBack}
      >
        <span class="snake-counter">
          Tick {game.ticks} of {(props.playback as Scenario).ticks}
        </span>
      </PlaybackBar>
    </div>
  );
}
