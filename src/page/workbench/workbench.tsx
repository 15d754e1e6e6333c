import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ClassStore } from '../../browser/class-store.ts';
import type { Choice } from '../../course/choice.ts';
import { nextOnPath } from '../../course/path.ts';
import type { Settings } from '../../course/settings.ts';
import type { Fault } from '../../rules/fault.ts';
import { misnamedIn } from '../../workspace/kinds.ts';
import { solvedIn } from '../../workspace/progress.ts';
import { ClassButtons, Welcome } from '../class/index.tsx';
import { useAdvice } from '../code/use-advice.ts';
import { studentsPath } from '../common/path.ts';
import { statusLine } from '../common/status-line.ts';
import { isShowingAllTools, showAllTools, toolsInView } from '../common/tools.ts';
import { checks, store } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import { useQuery } from '../frame/address.tsx';
import { Frame } from '../frame/frame.tsx';
import { GameMenu, LookButtons, TopBar } from '../frame/top-bar.tsx';
import { HistoryButton } from '../history/index.ts';
import { kindPageOf } from '../kinds/index.ts';
import '../lesson/prose.css';
import '../results/results.css';
import { Notices, OpenMyWork, SaveButton } from '../saving/index.ts';
import { Progress } from '../steps/progress.tsx';
import './extras.css';
import { PaneMenu, type Filling } from './pane-menu.tsx';
import { Panes } from './panes.tsx';
import { homeOf, placeIn, useChoice, useSettings } from './use-choice.ts';
import './workbench.css';
// The panes' sizes on small screens come last, as they overrule the rest.
import './panes.css';
import './narrow-panes.css';
import './one-pane.css';

export function App(): JSX.Element {
  const query = useQuery();
  const { settings, problems } = useSettings();
  const solved = solvedIn(checks.played.value);
  const choice = useChoice(query, settings, solved);
  if (!choice) return <p class="loading">Checking your files…</p>;
  return (
    <Workbench
      {...{ query, choice, settings, solved }}
      messages={[...problems, ...choice.messages, ...misnamedIn(store)]}
    />
  );
}

interface Props {
  query: string;
  choice: Choice;
  settings: Settings;
  solved: string[];
  messages: string[];
}

function focusCode(): void {
  if (editor.element.offsetParent) editor.focus();
}

/** Someone who follows a link by keyboard arrives where the work is done. */
function focusWork(): void {
  focusCode();
  if (!document.querySelector('main')?.contains(document.activeElement))
    document.querySelector<HTMLElement>('main')?.focus();
}

function Workbench({ query, choice, settings, solved, messages }: Props): JSX.Element {
  const { work } = choice;
  const checked = work && checks.shown.value[work.id];
  const next = work
    ? nextOnPath(studentsPath(settings), solved, work)
    : placeIn(choice.track.name, settings, solved);
  const tools = toolsInView(choice, settings, solved);
  const Screen = work && kindPageOf(work).Screen;
  const [gameFault, onFault] = useState<Fault>();
  const [filling, onFill] = useState<Filling>('all');
  const [keyboardMoves, setKeyboardMoves] = useState(0);
  const advice = useAdvice(work, checked, gameFault);

  useLayoutEffect(() => {
    if (work) checks.need(work);
  }, [work?.id, checks.isReady.value]);
  useEffect(() => {
    statusLine.value = '';
  }, [work?.id, choice.preset]);
  useEffect(() => {
    document.title = `${work?.feature.title ?? choice.preset} · ${settings.title ?? 'Snake Workshop'}`;
  }, [work?.feature.title, choice.preset, settings.title]);
  useLayoutEffect(() => onFill('all'), [query, tools.layout]);
  useLayoutEffect(() => {
    if (keyboardMoves > 0) focusWork();
  }, [keyboardMoves]);

  function onFollow(isByKeyboard: boolean): void {
    if (isByKeyboard) setKeyboardMoves(keyboardMoves + 1);
  }

  const hasAllTools = isShowingAllTools.value;
  const top = (
    <>
      <TopBar title={settings.title}>
        {tools.presets && (
          <GameMenu
            {...{ choice, settings }}
            homeOf={(name) => homeOf(name, settings, solved)}
            hasMine
          />
        )}
        {tools.layout && <LookButtons />}
        {tools.layout && !Screen && (
          <PaneMenu filling={filling} hasCode={Boolean(work)} onChoose={onFill} />
        )}
        {store instanceof ClassStore && <ClassButtons {...{ store, work, settings, solved }} />}
        <OpenMyWork />
        <SaveButton settings={settings} />
        <button aria-pressed={hasAllTools} onClick={() => showAllTools(!hasAllTools)}>
          More tools
        </button>
      </TopBar>
      <Progress {...{ settings, choice, onFollow }} />
    </>
  );
  return (
    <Frame
      kind={Screen ? 'screen' : 'workbench'}
      {...{ top, messages }}
      notices={
        <>
          <Notices />
          {store instanceof ClassStore && <Welcome store={store} />}
        </>
      }
      focusCode={Screen ? undefined : focusCode}
    >
      {work && Screen ? (
        <main tabIndex={-1}>
          <Screen
            key={work.id}
            {...{ work, settings, checked, advice, next }}
            history={<HistoryButton work={work} />}
          />
        </main>
      ) : (
        <Panes
          {...{ query, choice, settings, solved, checked, advice, next, tools, filling }}
          {...{ onFill, onFault, onFollow }}
        />
      )}
    </Frame>
  );
}
