import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { headingOf, urlName, type Step } from '../../course/catalogue.ts';
import type { Choice } from '../../course/choice.ts';
import type { Lesson } from '../../workspace/protocol.ts';
import { go } from '../frame/address.tsx';
import { DiffDialog, ReferenceDialog } from './dialogs.tsx';
import { request } from './server.ts';

/** The lesson, its hints, and what can be done to the step's file. */
export function TaskPanel({ step, choice }: { step: Step; choice: Choice }): JSX.Element {
  const [lesson, setLesson] = useState<Lesson>();
  const [report, setReport] = useState('');
  const [dialog, setDialog] = useState<'diff' | 'reference'>();
  const prose = useRef<HTMLDivElement>(null);
  const complain = (error: Error): void => setReport(error.message);
  const isShowingGoal = !choice.mine.includes(step);

  useEffect(() => {
    request('lesson', step).then(setLesson, complain);
  }, [step]);

  function showHint(): void {
    request('hint', step).then((revealed) => {
      setLesson(revealed);
      requestAnimationFrame(() => {
        const hint = prose.current?.querySelector<HTMLElement>('.hint:last-of-type');
        prose.current?.scrollTo({ top: hint?.offsetTop });
      });
    }, complain);
  }

  function toggleGoal(): void {
    const query = new URLSearchParams(location.search);
    query.set('step', urlName(step));
    if (isShowingGoal) query.delete('code');
    else query.set('code', 'solutions');
    go(query.toString(), 'replaceState');
    scrollTo(0, 0);
  }

  const change = (action: 'reset' | 'restore') => (): void => {
    request(action, step).then(setReport, complain);
  };
  const hintsLeft = lesson ? lesson.hintCount - lesson.hints.length : 0;
  return (
    <section class="task panel" aria-labelledby="task-title">
      <h2 id="task-title">
        {headingOf(step)}: {step.feature.title}
        <small>about {step.feature.minutes} min</small>
      </h2>
      <div class="file">
        <a href={lesson?.editorUrl} title="Open in VS Code">
          {step.files.exercise}
        </a>
        <button class="quiet" onClick={change('reset')}>
          Reset file
        </button>
        <button class="quiet" onClick={change('restore')}>
          Restore file
        </button>
      </div>
      <p class="report" role="status">
        {report}
      </p>
      <div class="prose" ref={prose} tabIndex={0} data-scrolls>
        <div dangerouslySetInnerHTML={{ __html: lesson?.intro ?? '' }} />
        <div aria-live="polite">
          {lesson?.hints.map((hint, index) => (
            <div class="hint" key={index}>
              <h3>Hint {index + 1}</h3>
              <div dangerouslySetInnerHTML={{ __html: hint }} />
            </div>
          ))}
        </div>
      </div>
      <div class="tools">
        <button onClick={showHint}>{hintsLeft > 0 ? `Hint (${hintsLeft} left)` : 'Hints'}</button>
        <button aria-pressed={isShowingGoal} onClick={toggleGoal}>
          {isShowingGoal ? 'Back to my code' : 'Show me the goal'}
        </button>
        <button onClick={() => setDialog('reference')}>Reference</button>
        {lesson?.hasDiff && (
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
