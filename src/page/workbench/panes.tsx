import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ChosenAdvice } from '../../checker/advice.ts';
import { steps } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import { wholeOf, type Work } from '../../course/work.ts';
import type { Fault } from '../../rules/fault.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { workOfFile } from '../../workspace/kinds.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { CodePane } from '../code/code-pane.tsx';
import { FailureLesson } from '../common/dialogs.tsx';
import type { ToolsInView } from '../common/tools.ts';
import { statusIn } from '../common/work-link.tsx';
import { editor } from '../editor/editor.ts';
import { go } from '../frame/address.tsx';
import { usePlayback } from '../frame/use-playback.ts';
import { GamePane } from '../game/game-pane.tsx';
import { LessonPane } from '../lesson/lesson-pane.tsx';
import { PresetPane } from '../lesson/preset-pane.tsx';
import { ResultsPane } from '../results/results-pane.tsx';
import type { Filling } from './pane-menu.tsx';
import { Splitter, useSizes } from './splitter.tsx';

interface Props {
  query: string;
  choice: Choice;
  settings: Settings;
  solved: string[];
  checked: CheckedFile | undefined;
  advice: ChosenAdvice;
  next: Work | undefined;
  tools: ToolsInView;
  filling: Filling;
  onFill(this: void, filling: Filling): void;
  onFault(this: void, fault?: Fault): void;
  onFollow(this: void, isByKeyboard: boolean): void;
}

/** The lesson, the code, its results and the game. */
export function Panes(props: Props): JSX.Element {
  const { query, choice, settings, solved, checked, advice, next, tools, filling } = props;
  const { onFill, onFault, onFollow } = props;
  const { work } = choice;
  const [playback, onPlayback] = usePlayback(query);
  const [hasEditor, setHasEditor] = useState(recall('editor') !== 'hidden');
  const [wanted, focusEditor] = useState<{ line?: number; at?: number }>();
  const [isHelping, setHelping] = useState(false);
  const sizes = useSizes();

  useLayoutEffect(() => wanted && editor.focus(wanted.line, wanted.at), [wanted]);
  useLayoutEffect(() => {
    if (playback && filling !== 'game') onFill('all');
  }, [playback?.test]);

  function showEditor(isShown: boolean): void {
    remember('editor', isShown ? 'shown' : 'hidden');
    setHasEditor(isShown);
  }

  function onLine(line?: number, at?: number): void {
    if (filling !== 'all') onFill('code');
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

  const isNew =
    !recall('failure-lesson') &&
    steps.filter(({ id, feature }) => !feature.given && solved.includes(id)).length < 2;
  const style = Object.fromEntries(
    Object.entries(sizes.shares).map(([pane, share]) => [`--${pane}`, `${share}%`]),
  );
  const splitting = { sizes, isControl: tools.layout };
  return (
    <main
      tabIndex={-1}
      data-panes={work && hasEditor ? 'three' : 'two'}
      data-desk={Boolean(work)}
      data-filling={filling}
      style={style}
    >
      <div class="guide">
        {work ? (
          <LessonPane key={wholeOf(work).id} {...{ work, choice, settings, tools }} />
        ) : (
          <PresetPane {...{ choice, settings, next }} />
        )}
      </div>
      <Splitter pane="lesson" {...splitting} />
      {work && (
        <div class="desk" data-status={checked ? statusIn(work, checked) : 'not-started'}>
          <CodePane
            {...{ work, hasEditor, tools, onHelp }}
            onToggle={() => showEditor(!hasEditor)}
          />
          <Splitter pane="verdict" {...splitting} />
          {checked ? (
            <ResultsPane
              key={work.id}
              {...{ work, settings, checked, advice, next, onPlayback, onLine, onFollow }}
              onHelp={isNew && work.holds !== 'tests' ? onHelp : undefined}
            />
          ) : (
            <div class="verdict panel" />
          )}
        </div>
      )}
      <Splitter pane="game" {...splitting} />
      <GamePane {...{ choice, solved, tools, playback, onPlayback, onFault, onShow }} />
      {isHelping && <FailureLesson onClose={() => setHelping(false)} />}
    </main>
  );
}
