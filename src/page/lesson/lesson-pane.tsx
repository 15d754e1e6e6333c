import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { withFlag, type Choice } from '../../course/choice.ts';
import { withNeeds } from '../../course/flags.ts';
import type { Settings } from '../../course/settings.ts';
import { isStep, type Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { goToGame } from '../../ui/focus.ts';
import { once } from '../../ui/once.ts';
import { isHandout } from '../../workspace/handout-starters.ts';
import { hintCountFile, readLesson, revealHint } from '../../workspace/hints.ts';
import { DiffDialog, ReferenceDialog } from '../common/dialogs.tsx';
import { Markdown } from '../common/markdown.tsx';
import type { ToolsInView } from '../common/tools.ts';
import { useFiles } from '../common/use-files.ts';
import { store } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import { go, queryNow } from '../frame/address.tsx';
import { viewsOf } from '../frame/track-views.ts';
import { kindPageOf } from '../kinds/index.ts';

interface Props {
  work: Work;
  choice: Choice;
  settings: Settings;
  tools: ToolsInView;
}

/** The lesson, and the help that can be asked for. */
export function LessonPane({ work, choice, settings, tools }: Props): JSX.Element {
  const [dialog, setDialog] = useState<'diff' | 'reference' | 'example'>();
  const prose = useRef<HTMLDivElement>(null);
  useFiles(hintCountFile(work));
  const { intro, hints, shown } = readLesson(store, work);
  const { ExampleMaker } = viewsOf(work.track);
  const isMine = choice.mine.some(({ id }) => id === work.id);
  const { Lesson, Tools } = kindPageOf(work);
  const note = settings.notes[work.id];
  const text = <Markdown text={intro} />;

  function showHint(): void {
    revealHint(store, work);
    requestAnimationFrame(() => {
      const hint = prose.current?.querySelector<HTMLElement>('.hint:last-of-type');
      prose.current?.scrollTo({ top: hint?.offsetTop });
    });
  }

  function toggleGoal(): void {
    const query = new URLSearchParams(
      work.feature.given ? queryNow() : withFlag(queryNow(), choice, work.flag, true),
    );
    if (isMine) query.set('code', 'solutions');
    else query.delete('code');
    go(query.toString(), 'replaceState');
    if (isMine) setTimeout(goToGame);
  }

  return (
    <section class="task panel" aria-labelledby="task-title">
      <h2 id="task-title">
        <span class="heading">
          {work.heading}
          <span class="unseen">:</span>
        </span>{' '}
        <span class="title">{work.feature.title}</span>{' '}
        {isStep(work) && <small>about {work.feature.minutes} min</small>}
      </h2>
      <div class="prose" ref={prose} tabIndex={0} data-scrolls>
        {note && (
          <p class="teachers-note">
            <b>From your teacher:</b> {note}
          </p>
        )}
        {Lesson ? <Lesson work={work}>{text}</Lesson> : text}
        <div aria-live="polite">
          {hints.slice(0, shown).map((hint, index) => (
            <div class="hint" key={index}>
              <h3>Hint {index + 1}</h3>
              <Markdown text={hint} />
            </div>
          ))}
        </div>
      </div>
      <div class="tools">
        {work.holds === 'tests' && ExampleMaker && (
          <button onClick={() => setDialog('example')}>Make an example</button>
        )}
        {hints.length > 0 && (
          <button onClick={once(showHint)}>
            {shown < hints.length ? `Hint (${hints.length - shown} left)` : 'Hints'}
          </button>
        )}
        {work.files.solution && (tools.goal || !isMine) && (
          <button data-for-game aria-pressed={!isMine} onClick={once(toggleGoal)}>
            {isMine ? 'Show me the goal' : 'Back to my code'}
          </button>
        )}
        {(tools.reference || intro.includes('**Reference**')) && (
          <button onClick={() => setDialog('reference')}>Reference</button>
        )}
        {Tools && <Tools work={work} />}
        {tools.diff && work.files.solution && !isHandout(store) && (
          <button class="quiet" onClick={() => setDialog('diff')}>
            Diff with solution
          </button>
        )}
      </div>
      {dialog === 'diff' && <DiffDialog work={work} onClose={() => setDialog(undefined)} />}
      {dialog === 'example' && ExampleMaker && (
        <Dialog title="Make an example" onClose={() => setDialog(undefined)}>
          <ExampleMaker
            catalogue={choice.catalogue}
            flags={withNeeds(choice.catalogue, [work.flag])}
            onMade={(text) => {
              setDialog(undefined);
              editor.append(text);
            }}
          />
        </Dialog>
      )}
      {dialog === 'reference' && (
        <ReferenceDialog work={work} onClose={() => setDialog(undefined)} />
      )}
    </section>
  );
}
