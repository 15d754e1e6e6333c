// Two more ways to look at a student's work: playing their game, and asking them about their code.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Student } from '../../../grading/intake/student.ts';
import type { Mark } from '../../../grading/marking/mark.ts';
import { numberedLines } from '../../../grading/output/results.tsx';
import type { Plan } from '../../../grading/plan.ts';
import { PageFrame } from '../../page-frame.tsx';
import { gameOf, questionsToAsk, triedFile } from '../running/closer-look.ts';
import { CodeWithValues } from './code-with-values.tsx';
import { useResult } from './use-result.ts';

interface Props {
  student: Student;
  marks: Mark[];
  /** The step that the teacher is looking at, if any. */
  open?: Mark;
}

export function TheirGame({ student, marks, open, plan }: Props & { plan: Plan }): JSX.Element {
  const page = useResult(
    async () => gameOf(await plan.submissionOf(student), marks, open),
    [student.name, open?.step],
  );
  const loaded = useSignal<typeof page>(undefined);
  const tried = open && triedFile(open);
  const passed = marks.filter((it) => it.outcome === 'passed' && triedFile(it));
  if (!tried && passed.length === 0 && !marks.some(({ inventions }) => inventions))
    return <p>None of this student's steps passes, so there is no game of theirs to play.</p>;
  if (!page) return <p>Putting the game together…</p>;
  const { track } = (tried ?? (passed[0] && triedFile(passed[0])))?.step ?? {};
  return (
    <div
      class="their-game"
      onLoadCapture={({ target }) => {
        loaded.value = page;
        (target as HTMLIFrameElement).contentWindow?.focus();
      }}
    >
      <p class="quiet">
        {loaded.value !== page && <b>Starting the game… </b>}
        It has each step of theirs that passes
        {tried && open.outcome !== 'passed' && `, and ${tried.step.heading} as they wrote it`}.
      </p>
      <PageFrame
        page={page.value}
        title={`The game of ${student.label}`}
        query={track && `preset=mine&track=${track.name}`}
      />
    </div>
  );
}

export function AskAloud({ student, marks, open }: Props): JSX.Element {
  // The later steps say the most about a student.
  const rest = marks.filter((it) => it !== open && it.outcome === 'passed').reverse();
  const failing = marks.filter((it) => it !== open && it.outcome === 'failed');
  const questions = useResult(
    () => questionsToAsk([...(open ? [open] : []), ...rest, ...failing]),
    [student.name, open?.step],
  );
  if (!questions) return <p>Running the code…</p>;
  if (questions.value.length === 0)
    return <p>This student has no code that runs and gives a question.</p>;
  return (
    <div class="ask-aloud" tabIndex={0} role="region" aria-label="Questions to ask">
      <p class="quiet">
        Show the student their code, and ask. Each answer is what the code did when it ran.
      </p>
      <ol>
        {questions.value.map(({ step, trace, call, code, firstLine, values, asks, answer }) => (
          <li>
            <p>
              In {step.heading}, the game calls <code>{call.visits[0].name}</code>
              {values.length > 0 && (
                <>
                  {' '}
                  with <code>{values.join(', ')}</code>
                </>
              )}
              . <b>{asks}</b>
            </p>
            {numberedLines(code, undefined, firstLine)}
            <details>
              <summary>The whole file</summary>
              <CodeWithValues text={trace.text} />
            </details>
            <details>
              <summary>The answer</summary>
              <p>
                <code>{answer}</code>
              </p>
              <CodeWithValues
                text={trace.text}
                trace={trace}
                call={call}
                momentAt={call.moments.length - 1}
              />
            </details>
          </li>
        ))}
      </ol>
    </div>
  );
}
