import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { steps } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import { wholeOf } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { misnamedIn, workOfFile } from '../../workspace/kinds.ts';
import { nextUnsolved, solvedIn } from '../../workspace/progress.ts';
import { CodePane } from '../code/code-pane.tsx';
import { useUnderlines } from '../code/use-underlines.ts';
import { FailureLesson } from '../common/dialogs.tsx';
import { statusLine } from '../common/status-line.ts';
import { checks, store } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import { go, useQuery } from '../frame/address.tsx';
import { Frame } from '../frame/frame.tsx';
import { TopBar } from '../frame/top-bar.tsx';
import { usePlayback } from '../frame/use-playback.ts';
import { GamePane } from '../game/game-pane.tsx';
import { LessonPane } from '../lesson/lesson-pane.tsx';
import { PresetPane } from '../lesson/preset-pane.tsx';
import '../lesson/prose.css';
import { ResultsPane } from '../results/results-pane.tsx';
import '../results/results.css';
import { Notices, OpenMyWork, SaveButton } from '../saving/index.ts';
import { StepList } from '../steps/step-list.tsx';
import './extras.css';
import './panes.css';
import { Splitter, useSizes } from './splitter.tsx';
import { homeOf, useChoice, useSettings } from './use-choice.ts';
import './workbench.css';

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

function Workbench({ query, choice, settings, solved, messages }: Props): JSX.Element {
  const { work } = choice;
  const checked = work && checks.shown.value[work.id];
  const next = nextUnsolved(
    settings,
    solved,
    work ?? steps.find(({ track }) => track === choice.track),
  );
  const [playback, onPlayback] = usePlayback(query);
  const [gameFault, onFault] = useState<Fault>();
  const [hasEditor, setHasEditor] = useState(recall('editor') !== 'hidden');
  const [wanted, focusEditor] = useState<{ line?: number; at?: number }>();
  const [isHelping, setHelping] = useState(false);
  const types = useUnderlines(work, checked, gameFault);
  const sizes = useSizes();

  useLayoutEffect(() => {
    if (work) checks.need(work);
  }, [work?.id, checks.isReady.value]);
  useEffect(() => {
    document.title = `${work?.feature.title ?? choice.preset} · Snake Workshop`;
    statusLine.value = '';
  }, [work?.id, choice.preset]);
  useLayoutEffect(() => wanted && editor.focus(wanted.line, wanted.at), [wanted]);

  function showEditor(isShown: boolean): void {
    remember('editor', isShown ? 'shown' : 'hidden');
    setHasEditor(isShown);
  }

  function onLine(line?: number, at?: number): void {
    showEditor(true);
    focusEditor({ line, at });
  }

  function onHelp(): void {
    remember('failure-lesson', 'seen');
    setHelping(true);
  }

  function onShow({ file, line, from }: Fault): void {
    const faulty = file && workOfFile(file);
    if (faulty && faulty.id !== work?.id) go(`step=${faulty.urlName}`);
    onLine(line, from);
  }

  function onFollow(isByKeyboard: boolean): void {
    if (isByKeyboard && hasEditor) focusEditor({});
    else if (isByKeyboard) document.querySelector<HTMLElement>('.steps summary')?.focus();
  }

  const isNew =
    !recall('failure-lesson') &&
    steps.filter(({ id, feature }) => !feature.given && solved.includes(id)).length < 2;
  const style = Object.fromEntries(
    Object.entries(sizes.shares).map(([pane, share]) => [`--${pane}`, `${share}%`]),
  );
  const topBar = (
    <TopBar {...{ choice, settings }} homeOf={(name) => homeOf(name, settings, solved)} hasMine>
      <OpenMyWork />
      <SaveButton settings={settings} />
    </TopBar>
  );
  return (
    <Frame
      kind="workbench"
      {...{ topBar, messages }}
      notices={<Notices />}
      panes={{ 'data-panes': work && hasEditor ? 'three' : 'two', style }}
    >
      <div class="guide">
        <StepList {...{ settings, choice, onFollow }} />
        {work ? (
          <LessonPane key={wholeOf(work).id} {...{ work, choice }} />
        ) : (
          <PresetPane {...{ choice, settings, next }} />
        )}
      </div>
      <Splitter pane="lesson" sizes={sizes} />
      {work && (
        <div class="desk">
          <CodePane {...{ work, hasEditor, onHelp }} onToggle={() => showEditor(!hasEditor)} />
          <Splitter pane="verdict" sizes={sizes} />
          {checked ? (
            <ResultsPane
              key={work.id}
              {...{ work, checked, types, next, onPlayback, onLine, onFollow }}
              onHelp={isNew && work.holds !== 'tests' ? onHelp : undefined}
            />
          ) : (
            <div class="verdict panel" />
          )}
        </div>
      )}
      <Splitter pane="game" sizes={sizes} />
      <GamePane {...{ choice, solved, playback, onPlayback, onFault, onShow }} />
      {isHelping && <FailureLesson onClose={() => setHelping(false)} />}
    </Frame>
  );
}
