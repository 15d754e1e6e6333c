import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { headingOf, type Step } from '../../course/catalogue.ts';
import { withFlag, type Choice } from '../../course/choice.ts';
import { goToGame } from '../../ui/focus.ts';
import { once } from '../../ui/once.ts';
import { isHandout } from '../../workspace/files.ts';
import { hintCountFile, readLesson, revealHint } from '../../workspace/hints.ts';
import { go } from '../frame/address.tsx';
import { DiffDialog, ReferenceDialog } from './dialogs.tsx';
import { Markdown } from './markdown.tsx';
import { useFiles } from './use-files.ts';
import { store } from './workshop.ts';

/** The lesson, and the help that can be asked for. */
export function TaskPanel({ step, choice }: { step: Step; choice: Choice }): JSX.Element {
  const [dialog, setDialog] = useState<'diff' | 'reference'>();
  const prose = useRef<HTMLDivElement>(null);
  useFiles(hintCountFile(step));
  const { intro, hints, shown } = readLesson(store, step);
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
      step.feature.given ? location.search : withFlag(location.search, choice, step.flag, true),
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
        <small>about {step.feature.minutes} min</small>
      </h2>
      <div class="prose" ref={prose} tabIndex={0} data-scrolls>
        <Markdown text={intro} />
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
        <button onClick={once(showHint)}>
          {shown < hints.length ? `Hint (${hints.length - shown} left)` : 'Hints'}
        </button>
        <button aria-pressed={!isMine} onClick={once(toggleGoal)}>
          {isMine ? 'Show me the goal' : 'Back to my code'}
        </button>
        <button onClick={() => setDialog('reference')}>Reference</button>
        {!isHandout(store) && (
          <button class="quiet" onClick={() => setDialog('diff')}>
            Diff with solution
          </button>
        )}
      </div>
      {dialog === 'diff' && <DiffDialog step={step} onClose={() => setDialog(undefined)} />}
      {dialog === 'reference' && (
        <ReferenceDialog step={step} onClose={() => setDialog(undefined)} />
      )}
    </section>
  );
}
