import type { JSX } from 'preact';
import { sectionsOf, splitLesson } from '../../course/lesson.ts';
import { withoutCommand, withoutMarkers } from '../../course/starter.ts';
import type { Step } from '../../course/work.ts';
import { CodeLine } from '../../kinds/warm-up/code-line.tsx';
import { Markdown } from '../../page/common/markdown.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { copy } from '../copy.ts';
import { nameOf } from './controls.tsx';
import { plan } from './keeping.ts';

/** The guide covers the first steps. For the others, the wrong answers that their tests must catch. */
function Mistakes({ step }: { step: Step }): JSX.Element {
  const written = sectionsOf(copy.files['docs/common-mistakes.md'] ?? '').find(({ text }) =>
    text.split('\n')[0].trim().endsWith(`: ${step.flag}`),
  );
  if (written) return <Markdown text={written.text.replace(/.*/, '')} />;
  if (copy.mistakes[step.id].length === 0) return <p>None is listed for this step.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th>Mistake</th>
          <th>The failure says</th>
        </tr>
      </thead>
      <tbody>
        {copy.mistakes[step.id].map(({ mistake, says }) => (
          <tr key={mistake}>
            <td>It {mistake}</td>
            <td>{says}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a teacher needs in order to help with a step. It opens only when asked, as the screen may be on a projector. */
export function AnswersDialog({
  step,
  onClose,
}: {
  step: Step;
  onClose(this: void): void;
}): JSX.Element {
  const solution = withoutCommand(withoutMarkers(copy.files[step.files.solution])).trim();
  const { hints } = splitLesson(copy.files[step.files.lesson]);
  return (
    <Dialog title={nameOf(step)} onClose={onClose}>
      <div class="prose plan-answers" tabIndex={0} role="group" aria-label="For the teacher alone">
        <h3>A solution</h3>
        <pre>
          <CodeLine text={solution} />
        </pre>
        <h3>Common mistakes</h3>
        <Mistakes step={step} />
        {hints.map((hint, at) => (
          <section key={at}>
            <h3>
              Hint {at + 1}
              {at >= plan.value.hints && ', which your students do not get'}
            </h3>
            <Markdown text={hint} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
