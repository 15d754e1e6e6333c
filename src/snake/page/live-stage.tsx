import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { stepOfFlag } from '../../course/catalogue.ts';
import { useMuted } from '../../ui/audio.ts';
import { focusBoard } from '../../ui/keys.ts';
import type { StageProps } from '../../ui/stage.ts';
import { TransportBar } from '../../ui/transport.tsx';
import type { Screen } from '../page-hooks.ts';
import { helpOf } from '../play/readout.ts';
import { checkScenarioSize, flagsOf, parseScenario } from '../play/scenario.ts';
import type { Session } from '../play/session.ts';
import { Board } from './board.tsx';
import { byTouch, Card, noticeOf, type Notice } from './card.tsx';
import type { Steering } from './controls.ts';
import { download, OpenButton } from './files.tsx';
import { ScoreTable } from './score-table.tsx';
import { StateView } from './state-view.tsx';
import { Tool } from './tools.tsx';
import { useKeys } from './use-keys.ts';
import { useScores } from './use-scores.ts';
import { useStage } from './use-stage.ts';

type Sheet = 'help' | 'scores';

export function LiveStage(props: StageProps): JSX.Element {
  const { flags, codeFor, fault, isWorkbench, onPlayback } = props;
  const [muted, setMuted] = useMuted();
  const [sheet, setSheet] = useState<Sheet>();
  const [help, setHelp] = useState<Screen>();
  const [refusal, setRefusal] = useState('');
  const stage = useStage(props, muted, sheet !== undefined);
  const { keeper, rules, transport } = stage;
  const { game } = keeper.readout;
  const scores = useScores(stage, flags);
  const showsScores = sheet ? sheet === 'scores' : game.status !== 'playing';
  const [hasHelp, hasSound] = [rules.isFilled('helpScreen'), rules.isFilled('notesFor')];

  useLayoutEffect(() => {
    if (sheet === 'help') setHelp(keeper.attempt(() => helpOf(keeper.ticker?.game ?? game)));
  }, [sheet, rules]);

  function play(action: (session: Session) => void): void {
    const session = keeper.ticker as Session | undefined;
    if (session && !fault) keeper.attempt(() => action(session));
  }

  function steer({ player, direction }: Steering): void {
    setSheet(undefined);
    setRefusal('');
    play((session) => session.steer(player, direction));
  }

  /** Space, Enter or a tap: whatever the notice on the board offers. */
  function goOn(): void {
    if (sheet) return setSheet(undefined);
    transport.setPaused(false);
    play((session) => session.game.status !== 'playing' && session.playAgain());
  }

  function clickButton(label: string): void {
    play((session) => session.clickButton(label));
    setSheet(undefined);
    if (keeper.ticker?.game.waiting) transport.setPaused(false);
    focusBoard();
  }

  function toggle(wanted: Sheet): void {
    setSheet(sheet === wanted ? undefined : wanted);
    focusBoard();
  }

  function saveGame(): void {
    const playing = flags.filter((flag) => codeFor(stepOfFlag(flag)));
    const mine = playing.filter((flag) => codeFor(stepOfFlag(flag))?.source);
    const session = keeper.ticker as Session | undefined;
    if (!session) return;
    const scenario = session.scenario(playing, mine);
    download(`snake-game-${scenario.seed}.json`, `${JSON.stringify(scenario)}\n`);
    if (session.hasChangedCode) {
      setRefusal('Saved. The code changed during this game, so it may play back differently.');
    }
  }

  function openGame(bytes: Uint8Array): void {
    const scenario = parseScenario(bytes);
    onPlayback({ scenario, flags: flagsOf(scenario), mine: scenario.mine ?? [] });
  }

  useKeys(steer, {
    ' ': goOn,
    enter: goOn,
    escape: sheet && goOn,
    p: () => transport.setPaused(!transport.paused),
    h: hasHelp ? () => toggle('help') : undefined,
    m: hasSound ? () => setMuted(!muted) : undefined,
  });

  function notice(): Notice | undefined {
    const prompt = byTouch() ? 'Tap to go back' : 'Press Esc to go back';
    if (sheet === 'help') return { title: 'Help', ...help, form: 'sheet', isList: true, prompt };
    if (sheet === 'scores') return { title: 'High scores', form: 'sheet', prompt };
    const usual = noticeOf(keeper.readout, transport.paused);
    if (!usual || !scores || !showsScores) return usual;
    const isNaming = scores.latest?.isNamed === false && !byTouch();
    return { ...usual, form: 'sheet', prompt: isNaming ? 'Press Enter to save' : usual.prompt };
  }

  const tools = (
    <>
      {hasHelp && (
        <Tool name="Help" shortcut="H" isOn={sheet === 'help'} onClick={() => toggle('help')} />
      )}
      {scores && (
        <Tool name="High scores" isOn={sheet === 'scores'} onClick={() => toggle('scores')} />
      )}
      {hasSound && <Tool name="Mute" shortcut="M" isOn={muted} onClick={() => setMuted(!muted)} />}
    </>
  );

  return (
    <div class="snake-stage">
      <Board stage={stage} tools={tools} onButton={clickButton} onSwipe={steer} onTap={goOn}>
        <Card notice={notice()} game={game}>
          {scores && showsScores && <ScoreTable scores={scores} />}
        </Card>
      </Board>
      {transport.showState && <StateView game={game} />}
      {refusal && (
        <p class="snake-refusal" role="alert">
          {refusal}
        </p>
      )}
      <TransportBar
        transport={transport}
        isWorkbench={isWorkbench}
        onStep={() => play((session) => session.step())}
      >
        <button onClick={saveGame}>Save game</button>
        <OpenButton
          label="Open game"
          checkSize={checkScenarioSize}
          onOpen={openGame}
          onRefused={setRefusal}
        />
      </TransportBar>
    </div>
  );
}
