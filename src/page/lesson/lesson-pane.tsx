import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { headingOf, type Step } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
import { holdsTests } from '../../course/inventions.ts';
import { withNeeds } from '../../course/flags.ts';
import { goToGame } from '../../ui/focus.ts';
import { once } from '../../ui/once.ts';
import { isHandout } from '../../workspace/files.ts';
import { hintCountFile, readLesson, revealHint } from '../../workspace/hints.ts';
import { hasSolution } from '../../workspace/solution-diff.ts';
import { go, queryNow } from '../frame/address.tsx';
import { pageOf } from '../frame/arena.tsx';
import { Dialog, DiffDialog, ReferenceDialog } from '../common/dialogs.tsx';
import { InventionTools } from '../../kinds/invention/page.tsx';
import { Markdown } from '../common/markdown.tsx';
import { useFiles } from '../common/use-files.ts';
import { editor, store } from '../common/workshop.ts';

/** The lesson, and the help that can be asked for. */
export function LessonPane({ step, choice }: { step: Step; choice: Choice }): JSX.Element {
  const [dialog, setDialog] = useState<'diff' | 'reference' | 'example'>();
  const prose = useRef<HTMLDivElement>(null);
  useFiles(hintCountFile(step));
  const { intro, hints, shown } = readLesson(store, step);
  const { ExampleMaker } = pageOf(step.track);
  const isMine = choice.mine.includes(step);

  function showHint(): void {
    revealHint(store, step);
    requestAnimationFrame(() => {
      const hint = prose.current?.querySelector<HTMLElement>('.hint:last-of-type');
      prose.current?.scrollTo({ top: hint?.offsetTop });
    });
  }

  function toggleGoal(): void {
    const query = new URLSearchParams(
      step.feature.given ? queryNow() : withFlag(queryNow(), choice, step.flag, true),
    );
    if (isMine) query.set('code', 'solutions');
    else query.delete('code');
    go(query.toString(), 'replaceState');
    if (isMine) setTimeout(goToGame);
  }

  return (
    <section class="task panel" aria-labelledby="task-title">
      <h2 id="task-title">
        {headingOf(step)}: {step.feature.title}
        {!step.kind && <small>about {step.feature.minutes} min</small>}
      </h2>
      <div class="prose" ref={prose} tabIndex={0} data-scrolls>
        {step.kind === 'repair' && (
          <p>This code has one mistake. Follow its values, and repair it.</p>
        )}
        {step.kind === 'hunt' && (
          <p>
            <b>The rule:</b> {step.feature.rule}
          </p>
        )}
        <Markdown text={intro} />
        {step.kind === 'hunt' && step.of && (
          <details>
            <summary>The lesson of step {step.number}</summary>
            <Markdown text={readLesson(store, step.of).intro} />
          </details>
        )}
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
        {holdsTests(step) && ExampleMaker && (
          <button onClick={() => setDialog('example')}>Make an example</button>
        )}
        {hints.length > 0 && (
          <button onClick={once(showHint)}>
            {shown < hints.length ? `Hint (${hints.length - shown} left)` : 'Hints'}
          </button>
        )}
        {hasSolution(step) && (
          <button aria-pressed={!isMine} onClick={once(toggleGoal)}>
            {isMine ? 'Show me the goal' : 'Back to my code'}
          </button>
        )}
        <button onClick={() => setDialog('reference')}>Reference</button>
        {step.kind === 'invention' && <InventionTools step={step} />}
        {hasSolution(step) && !isHandout(store) && (
          <button class="quiet" onClick={() => setDialog('diff')}>
            Diff with solution
          </button>
        )}
      </div>
      {dialog === 'diff' && <DiffDialog step={step} onClose={() => setDialog(undefined)} />}
      {dialog === 'example' && ExampleMaker && (
        <Dialog title="Make an example" onClose={() => setDialog(undefined)}>
          <ExampleMaker
            flags={withNeeds([step.flag])}
            onMade={(text) => {
              setDialog(undefined);
              editor.append(text);
            }}
          />
        </Dialog>
      )}
      {dialog === 'reference' && (
        <ReferenceDialog step={step} onClose={() => setDialog(undefined)} />
      )}
    </section>
  );
}
