import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Screen } from '../../snake/page-hooks.ts';
import { stepOfFlag } from '../../workshop/catalogue.ts';
import { checkScenarioSize, flagsOf, parseScenario } from '../../workshop/scenario.ts';
import { useMuted } from '../audio.ts';
import { focusBoard } from '../keys.ts';
import type { StageProps } from '../stage.ts';
import { TransportBar } from '../transport.tsx';
import { Board } from './board.tsx';
import { byTouch, Card, noticeOf, type Notice } from './card.tsx';
import type { Steering } from './controls.ts';
import { download, OpenButton } from './files.tsx';
import { helpOf } from './readout.ts';
import { ScoreTable } from './score-table.tsx';
import type { Session } from './session.ts';
import { StateView } from './state-view.tsx';
import { Tool } from './tools.tsx';
import { useCabinet } from './use-cabinet.ts';
import { useKeys } from './use-keys.ts';
import { useScores } from './use-scores.ts';

type Sheet = 'help' | 'scores';

export function LiveStage(props: StageProps): JSX.Element {
  const { flags, codeFor, fault, isWorkbench, onPlayback } = props;
  const [muted, setMuted] = useMuted();
  const [sheet, setSheet] = useState<Sheet>();
  const [help, setHelp] = useState<Screen>();
  const [refusal, setRefusal] = useState('');
  const machine = useCabinet(props, muted, sheet !== undefined);
  const { cabinet, rules, transport } = machine;
  const { game } = cabinet.readout;
  const scores = useScores(machine, flags);
  const showsScores = sheet ? sheet === 'scores' : game.status !== 'playing';
  const [hasHelp, hasSound] = [rules.isFilled('helpScreen'), rules.isFilled('notesFor')];

  useLayoutEffect(() => {
    if (sheet === 'help') setHelp(cabinet.attempt(() => helpOf(cabinet.run?.game ?? game)));
  }, [sheet, rules]);

  function play(action: (session: Session) => void): void {
    const session = cabinet.run as Session | undefined;
    if (session && !fault) cabinet.attempt(() => action(session));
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
    if (cabinet.run?.game.waiting) transport.setPaused(false);
    focusBoard();
  }

  function toggle(wanted: Sheet): void {
    setSheet(sheet === wanted ? undefined : wanted);
    focusBoard();
  }

  function saveGame(): void {
    const playing = flags.filter((flag) => codeFor(stepOfFlag(flag)));
    const mine = playing.filter((flag) => codeFor(stepOfFlag(flag))?.source);
    const session = cabinet.run as Session | undefined;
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
    const usual = noticeOf(cabinet.readout, transport.paused);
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
      <Board machine={machine} tools={tools} onButton={clickButton} onSwipe={steer} onTap={goOn}>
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
