import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { LARGEST_SEED } from '../../rules/random.ts';
import { useMuted } from '../../ui/audio.ts';
import { focusBoard } from '../../ui/keys.ts';
import type { StageProps } from '../../ui/stage.ts';
import { TransportBar } from '../../ui/transport.tsx';
import { advance, press, readyGame, release, startGame } from '../engine.ts';
import { FIRST_SETUP, type Rules } from '../rules.ts';
import { GOALS, isPlaying, type Game, type Setup } from '../state.ts';
import { Board } from './board.tsx';
import { useKeys, type Hand } from './use-keys.ts';
import { useSound } from './use-sound.ts';
import { useStage } from './use-stage.ts';

/** The hub's switches stay where they were put when a flag mounts a new stage. */
let switches = FIRST_SETUP;

/** The nearest setup that these rules offer. */
function offered({ modes }: Rules, wanted: Setup): Setup {
  const counts = modes.get(wanted.mode)?.players;
  if (!counts) return { ...FIRST_SETUP, level: wanted.level };
  return counts.includes(wanted.players) ? wanted : { ...wanted, players: counts[0] };
}

const isRunning = (game: Game): boolean => isPlaying(game) || game.buzzMs > 0;

export function LiveStage(props: StageProps): JSX.Element {
  const { board, fault, isWorkbench } = props;
  const [muted, setMuted] = useMuted();
  const [wanted, setWanted] = useState({ ...switches, level: board.level || switches.level });
  const stage = useStage(props, {
    isRunning,
    pass: advance,
    renew: (rules, game) =>
      game.phase === 'ready' || !rules.modes.has(game.mode)
        ? readyGame(rules, offered(rules, wanted), 0)
        : { ...game, held: undefined },
  });
  const { scene, rules, transport, change } = stage;
  const { paused, setPaused } = transport;
  const setup = offered(rules, wanted);
  useSound(scene, muted || paused || fault !== undefined);

  function choose(more: Partial<Setup>): void {
    switches = offered(rules, { ...setup, ...more });
    setWanted(switches);
    setPaused(false);
    change(() => readyGame(rules, switches, 0));
  }
  function start(): void {
    setPaused(false);
    change(() => startGame(rules, setup, board.seed ?? Math.floor(Math.random() * LARGEST_SEED)));
    focusBoard();
  }
  const hand: Hand = {
    down(color) {
      setPaused(false);
      change((game) => press(rules, game, color));
    },
    up: (color) => change((game) => release(game, color)),
  };
  const pause = (): void => setPaused(!paused);
  const mute = (): void => setMuted(!muted);
  useKeys({ enter: start, ' ': isRunning(scene.game) ? pause : start, p: pause, m: mute }, hand);

  const counts = rules.modes.get(setup.mode)?.players ?? [];
  return (
    <div class="simon-stage">
      <Board stage={stage} hand={hand} notice={paused ? `Paused. ${scene.status}` : undefined}>
        <Switch
          name="Game"
          value={setup.mode}
          options={[...rules.modes].map(([mode, { title }]) => [mode, title])}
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
        <button class="simon-start" aria-keyshortcuts="Enter" onClick={start}>
          Start
        </button>
      </Board>
      <TransportBar transport={transport} onStep={stage.step} isWorkbench={isWorkbench}>
        <button aria-pressed={muted} aria-keyshortcuts="M" onClick={mute}>
          Mute
        </button>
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
