import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { stepOfFlag } from '../../course/catalogue.ts';
import type { Remote } from '../../course/live.ts';
import { useMuted } from '../../ui/audio.ts';
import { focusBoard, focusBoardAfterPointer } from '../../ui/focus.ts';
import { SaveAndOpen } from '../../ui/save-and-open.tsx';
import type { StageProps } from '../../ui/stage.ts';
import { TransportBar } from '../../ui/transport.tsx';
import type { SimonFeature } from '../feature.ts';
import type { LiveSimon, View } from '../play/live.ts';
import { FIRST_SETUP } from '../rules.ts';
import { GOALS, isPlaying, type Setup } from '../state.ts';
import { Board } from './board.tsx';
import { useKeys, type Hand } from './use-keys.ts';
import { useSound } from './use-sound.ts';
import { useStage } from './use-stage.ts';

/** The hub's switches stay where they were put when a flag mounts a new stage. */
let switches = FIRST_SETUP;
/** The URL moves the level's switch only when its own level changes. */
let levelInUrl: number | undefined;

export function LiveStage(props: StageProps): JSX.Element {
  const { board, fault, featured, flags, controls, onPlayback } = props;
  const remote = props.remote as Remote<LiveSimon, View>;
  const [muted, setMuted] = useMuted();
  const stage = useStage(props);
  const { scene, modes, setup, transport, send } = stage;
  const { paused, setPaused } = transport;
  useSound(scene, muted || paused || fault !== undefined);

  useLayoutEffect(() => {
    // Any other game is one that has waited through a playback.
    if (scene.game.phase !== 'ready') return;
    if (board.level !== levelInUrl) switches = { ...switches, level: board.level };
    levelInUrl = board.level;
    const addsGame =
      featured && flags.includes(featured) && (stepOfFlag(featured).feature as SimonFeature).mode;
    // Even under a fault, so that the game is the right one once that is mended.
    void remote.call('choose', { ...switches, ...(addsGame && { mode: featured }) });
  }, []);

  function choose(more: Partial<Setup>): void {
    switches = { ...setup, ...more };
    setPaused(false);
    send('choose', switches);
    focusBoardAfterPointer();
  }
  function start(): void {
    setPaused(false);
    send('start');
    focusBoard();
  }
  const hand: Hand = {
    down: (color) => !paused && send('down', color),
    up: (color) => send('up', color),
  };
  const pause = (): void => setPaused(!paused);
  const mute = (): void => setMuted(!muted);
  // A stray Enter must not wipe a game. Only the Start button does that.
  const isInPlay = isPlaying(scene.game);
  const enter = isInPlay ? () => setPaused(false) : start;
  useKeys({ enter, ' ': isInPlay ? pause : start, p: pause, m: mute }, hand);

  const isOver = !isInPlay && scene.game.phase !== 'ready';
  const notice = paused && !isOver ? `Paused. ${scene.status}` : undefined;

  const counts = modes.get(setup.mode)?.players ?? [];
  const menus = (
    <>
      <Switch
        name="Game"
        value={setup.mode}
        options={[...modes].map(([mode, { title }]) => [mode, title])}
        onChoose={(mode) => choose({ mode })}
      />
      <div class="simon-row">
        <Switch
          name="Level"
          value={setup.level}
          options={GOALS.map((_, index) => [index + 1, `Level ${index + 1}`])}
          onChoose={(level) => choose({ level: Number(level) })}
        />
        <Switch
          name="Players"
          value={setup.players}
          options={counts.map((count) => [count, plural(count, 'player')])}
          onChoose={(players) => choose({ players: Number(players) })}
        />
      </div>
    </>
  );
  return (
    <div class="simon-stage">
      <Board {...{ stage, hand, menus, notice }}>
        <button class="simon-start" aria-keyshortcuts="Enter" onClick={start}>
          Start
        </button>
      </Board>
      <TransportBar transport={transport} onStep={() => send('step')} controls={controls}>
        <button aria-pressed={muted} aria-keyshortcuts="M" onClick={mute}>
          Mute
        </button>
        {controls.replays && (
          <SaveAndOpen
            name="simon"
            catalogue={props.catalogue}
            {...{ transport, onPlayback }}
            isRunning={isInPlay}
            record={() => remote.call('recording')}
          />
        )}
      </TransportBar>
    </div>
  );
}

interface SwitchProps {
  name: string;
  value: string | number;
  options: [value: string | number, label: string][];
  onChoose(this: void, value: string): void;
}

function Switch({ name, value, options, onChoose }: SwitchProps): JSX.Element {
  return (
    <select
      aria-label={name}
      data-for-game
      disabled={options.length < 2}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {options.map(([option, label]) => (
        <option key={option} value={option} selected={option === value}>
          {label}
        </option>
      ))}
    </select>
  );
}
