import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMuted } from '../../ui/audio.ts';
import { byTouch, focusBoard } from '../../ui/focus.ts';
import { SaveAndOpen } from '../../ui/save-and-open.tsx';
import type { StageProps } from '../../ui/stage.ts';
import { TransportBar } from '../../ui/transport.tsx';
import type { Screen } from '../page-hooks.ts';
import { Board } from './board.tsx';
import { Card, controlsOf, noticeOf, type Notice } from './card.tsx';
import type { Steering } from './controls.ts';
import { ScoreTable } from './score-table.tsx';
import { StateView } from './state-view.tsx';
import { Tool } from './tools.tsx';
import { useKeys } from './use-keys.ts';
import { useScores } from './use-scores.ts';
import { useStage } from './use-stage.ts';
import { useSwipes } from './use-swipes.ts';

type Sheet = 'help' | 'scores';

export function LiveStage(props: StageProps): JSX.Element {
  const { flags, fault, controls, onPlayback } = props;
  const [muted, setMuted] = useMuted();
  const [sheet, setSheet] = useState<Sheet>();
  const [help, setHelp] = useState<Screen>();
  /** By player, the last key of a pause. Only Single step presses it. */
  const lined = useRef(new Map<number, Steering>()).current;
  const stage = useStage(props, muted, sheet !== undefined);
  const { remote, readout, has, transport } = stage;
  const { game } = readout;
  const scores = useScores(stage, flags);
  const isNaming = scores?.latest?.isNamed === false;
  const showsScores = sheet ? sheet === 'scores' : game.status !== 'playing';

  useLayoutEffect(() => {
    if (sheet === 'help' && !fault) void remote.call('help').then(setHelp);
  }, [sheet, has]);

  useLayoutEffect(() => lined.clear(), [transport.paused]);

  function steer(steering: Steering): void {
    if (fault || sheet) return;
    if (transport.paused) lined.set(steering.player, steering);
    else void remote.call('steer', steering.player, steering.direction);
  }

  /** Space, Enter or a tap: whatever the notice on the board offers. */
  function goOn(): void {
    if (sheet) return setSheet(undefined);
    transport.setPaused(false);
    if (!fault) void remote.call('playAgainIfOver');
  }

  function clickButton(label: string): void {
    if (!fault)
      void remote
        .call('clickButton', label)
        .then((isWaiting) => isWaiting && transport.setPaused(false));
    setSheet(undefined);
    focusBoard();
  }

  function step(): void {
    if (fault) return;
    for (const { player, direction } of lined.values())
      void remote.call('steer', player, direction);
    lined.clear();
    void remote.call('step');
  }

  function toggle(wanted: Sheet): void {
    setSheet(sheet === wanted ? undefined : wanted);
    focusBoard();
  }

  useKeys(steer, {
    ' ': goOn,
    enter: isNaming && !sheet ? scores?.keepName : goOn,
    escape: sheet && goOn,
    p: () => transport.setPaused(!transport.paused),
    h: has.help ? () => toggle('help') : undefined,
    m: has.sound ? () => setMuted(!muted) : undefined,
  });

  const hasStopped = game.status !== 'playing' || (game.waiting && game.ticks > 0);
  const card = sheet ?? (hasStopped ? game.status : undefined);
  const swipes = useSwipes({ canvas: stage.canvas, card, onSwipe: steer, onTap: goOn });
  const isSteered = game.status === 'playing' && !sheet && !transport.paused && !fault;

  function notice(): Notice | undefined {
    const wayBack = byTouch() ? 'Tap to go back' : 'Press Esc to go back';
    if (sheet === 'help') {
      const lines = [...(help?.lines ?? []), ...controlsOf(game)];
      return { title: 'Help', ...help, lines, form: 'sheet', isList: true, prompt: wayBack };
    }
    if (sheet === 'scores') return { title: 'High scores', form: 'sheet', prompt: wayBack };
    const usual = noticeOf(readout, transport.paused);
    if (!usual || !scores || !showsScores) return usual;
    const prompt = isNaming && !byTouch() ? 'Press Enter to save' : usual.prompt;
    return { ...usual, form: 'sheet', prompt };
  }

  const tools = (
    <>
      {has.help && (
        <Tool name="Help" shortcut="H" isOn={sheet === 'help'} onClick={() => toggle('help')} />
      )}
      {scores && (
        <Tool name="High scores" isOn={sheet === 'scores'} onClick={() => toggle('scores')} />
      )}
      {has.sound && <Tool name="Mute" shortcut="M" isOn={muted} onClick={() => setMuted(!muted)} />}
    </>
  );

  return (
    <div class="snake-stage" data-steered={isSteered} {...swipes}>
      <Board stage={stage} tools={tools} onButton={clickButton}>
        <Card notice={notice()} game={game}>
          {scores && showsScores && <ScoreTable scores={scores} />}
        </Card>
      </Board>
      {transport.showState && <StateView game={game} />}
      <TransportBar transport={transport} controls={controls} onStep={step}>
        {controls.replays && (
          <SaveAndOpen
            name="snake"
            catalogue={props.catalogue}
            {...{ transport, onPlayback }}
            isRunning={stage.isRunning}
            record={() => remote.call('recording')}
          />
        )}
      </TransportBar>
    </div>
  );
}
