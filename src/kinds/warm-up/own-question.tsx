// When a step passes, the student is asked one question about the code that they wrote.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PAUSE_MS } from '../../browser/pauses.ts';
import type { Verdict } from '../../checker/verdict.ts';
import type { Step } from '../../course/work.ts';
import { checks } from '../../page/common/workshop.ts';
import { viewsOf } from '../../page/frame/track-views.ts';
import { questionsOnTests, type Question } from '../../sandbox/trace/questions.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import type { CheckedFile } from '../../workspace/queue.ts';
import { Choices } from './choices.tsx';
import { RunListing } from './run-listing.tsx';

const askedName = ({ id }: Step): string => `asked-${id}`;

async function questionOn(verdict: Verdict): Promise<Question | undefined> {
  const questions = await questionsOnTests(verdict.tests.length, (test) =>
    checks.trace(verdict, test),
  );
  return questions[0];
}

/** The lines of the function that was called, with the numbers that they have in the editor. */
function CalledCode({
  question: { trace, call },
  isAnswered,
}: {
  question: Question;
  isAnswered: boolean;
}): JSX.Element {
  const lineAt = (place: number): number => trace.text.slice(0, place).split('\n').length;
  const first = Math.min(...call.visits.map(({ from }) => lineAt(from)));
  const last = Math.max(...call.visits.map(({ to }) => lineAt(to)));
  return (
    <RunListing text={trace.text} lines={[first, last]} {...(isAnswered && { trace, call })} />
  );
}

function Asking({
  step,
  question,
  onClose,
}: {
  step: Step;
  question: Question;
  onClose(this: void): void;
}): JSX.Element {
  const { call, given, asks, choices, answer } = question;
  const [chosen, onChoose] = useState<string>();
  const [answered, setAnswered] = useState<string>();
  const { Picture } = viewsOf(step.track);
  return (
    <Dialog title="A question on your code" onClose={onClose}>
      <form
        class="prediction own-question"
        onSubmit={(event) => {
          event.preventDefault();
          if (answered) onClose();
          else setAnswered(chosen);
        }}
      >
        <p>
          The game calls your function
          {given && (
            <>
              , with <code translate={false}>{given}</code>
            </>
          )}
          .
        </p>
        {given.includes('{') && call.states[0] !== undefined && (
          <Picture
            catalogue={checks.catalogue.value}
            state={call.states[0]}
            label="The board at that moment"
          />
        )}
        <CalledCode question={question} isAnswered={answered !== undefined} />
        <Choices question={asks} {...{ choices, chosen, onChoose }} />
        <p role="status">
          {answered === answer && 'Yes! You can read your own code.'}
          {answered &&
            answered !== answer &&
            `Let's see. Its values are beside the lines. The answer is ${answer}.`}
        </p>
        <button class="primary">{answered ? 'Done' : 'Run it'}</button>
      </form>
    </Dialog>
  );
}

export function OwnQuestion({
  step,
  checked: { verdict },
}: {
  step: Step;
  checked: CheckedFile;
}): JSX.Element | null {
  const [isDone, setDone] = useState(step.feature.given || recall(askedName(step)) !== undefined);
  const [question, setQuestion] = useState<Question>();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isDone) return undefined;
    let isWanted = true;
    // Not while the student is still typing, as recording would hold up the next verdict.
    const timer = setTimeout(
      () => void questionOn(verdict).then((it) => isWanted && setQuestion(it)),
      PAUSE_MS.fault / 2,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [verdict]);
  if (isDone || !question) return null;

  function finish(): void {
    remember(askedName(step), 'yes');
    setDone(true);
  }

  return (
    <div class="offer">
      One question: can you say what your own code does?{' '}
      <button onClick={() => setOpen(true)}>Ask me</button>{' '}
      <button class="link" onClick={finish}>
        Skip
      </button>
      {isOpen && <Asking {...{ step, question }} onClose={finish} />}
    </div>
  );
}
