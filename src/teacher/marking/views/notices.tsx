// What stands above the class: how far marking has got, and anything that the teacher must know first.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import { headcount, noWorkNote } from '../../../grading/output/questions-section.tsx';
import { median } from '../../../grading/output/report-page.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import {
  declineCourseTab,
  followCourseTab,
  isCourseTabDeclined,
  isCourseTabDifferent,
  TESTS,
} from '../course-of-class.ts';
import { saveMarking } from '../downloads.ts';
import { changeRecord, isUnkept, record } from '../keeping/classes.ts';
import { markClass, stopMarking, testAgain } from '../running/grading.ts';
import { finished, marked, progress } from '../running/marked.ts';
import { asking, attempt, busyWith, news } from '../telling.ts';

/** Good news goes away by itself. A refusal stays until it is read. */
const NEWS_MS = 10_000;

export function News(): JSX.Element {
  const { words, isRefusal } = news.value ?? {};
  const dismiss = (): void => void (news.value = undefined);
  useEffect(() => {
    const timer = isRefusal ? undefined : setTimeout(dismiss, NEWS_MS);
    return () => clearTimeout(timer);
  }, [news.value]);
  return (
    <div class="news">
      <p role="status">{busyWith.value || (!isRefusal && words)}</p>
      <p role="alert" class="refusal">
        {isRefusal && words}
      </p>
      {isRefusal && <button onClick={dismiss}>OK</button>}
    </div>
  );
}

export function Asked(): JSX.Element | null {
  if (!asking.value) return null;
  const { title, words, choices, answer } = asking.value;
  return (
    <Dialog title={title} isNarrow onClose={() => answer()}>
      <p>{words}</p>
      <p class="buttons">
        {choices.map((choice, at) => (
          <button class={at === 0 ? 'primary' : undefined} onClick={() => answer(choice)}>
            {choice}
          </button>
        ))}
      </p>
    </Dialog>
  );
}

export function Notices(): JSX.Element | null {
  if (!record.value) return null;
  const { tests, heldBack } = record.value;
  return (
    <>
      {isUnkept.value && (
        <p class="note" role="alert">
          This browser is not keeping your marking: its storage is full or blocked. Before you close
          the page, <button onClick={() => attempt(saveMarking)}>save it as a file</button>
        </p>
      )}
      {isCourseTabDifferent.value && !isCourseTabDeclined.value && (
        <p class="note">
          The Course tab has other steps, points or lessons than this class is marked by. No mark
          has changed. <button onClick={() => void followCourseTab()}>Mark by that course</button>{' '}
          <button onClick={() => void declineCourseTab()}>Keep these marks</button>
        </p>
      )}
      {tests !== TESTS && (
        <p class="note">
          This page has other tests than the one in which the class was last marked, so marks may
          differ. Your marks by hand are kept.{' '}
          <button onClick={() => void changeRecord(() => ({ tests: TESTS }))}>OK</button>
        </p>
      )}
      {heldBack.length > 0 && (
        <p class="note">
          This page crashed while it ran {plural(heldBack.length, 'file')}, which{' '}
          {heldBack.length > 1 ? 'now have' : 'now has'} no points. "To look at" says whose.{' '}
          <button onClick={() => attempt(() => testAgain(heldBack))}>Test again</button>
        </p>
      )}
    </>
  );
}

export const NoWork = (): JSX.Element => (
  <>{noWorkNote(marked.value?.students.map(({ row }) => row) ?? [])}</>
);

function Refusal({ why, choices }: { why: string; choices?: string[] }): JSX.Element {
  const choose = (choice: string): void =>
    void changeRecord((old) => ({ choices: [...old.choices, choice] }));
  return (
    <div class="note" role="alert">
      <p>
        {why}{' '}
        {choices ? 'Which is this one?' : 'The class cannot be marked until that is put right.'}
      </p>
      <p class="buttons">
        {choices?.map((it) => (
          <button onClick={() => choose(it)}>{it}</button>
        ))}
        {!choices && <button onClick={() => attempt(markClass)}>Try again</button>}
        <ChooseAgain />
      </p>
    </div>
  );
}

function ChooseAgain(): JSX.Element | null {
  const { choices = [] } = record.value ?? {};
  if (choices.length === 0) return null;
  return (
    <span>
      For {choices.join(', ')}{' '}
      <button class="link" onClick={() => void changeRecord(() => ({ choices: [] }))}>
        Choose again
      </button>
    </span>
  );
}

export function ProgressLine(): JSX.Element | null {
  const now = progress.value;
  if (now.stage === 'refused') return <Refusal {...now} />;
  const result = finished.value?.result;
  const isMarking = now.stage === 'marking';
  return (
    <div class="figures" data-stage={now.stage}>
      {result && now.stage !== 'stopped' && (
        <>
          <b>{headcount(result)}</b>
          <span>
            Median {median(result.rows)} of {plural(result.rubric.total, 'point')}
          </span>
          <ChooseAgain />
        </>
      )}
      {'done' in now && (
        <span class="buttons">
          <progress aria-label="Students marked" value={now.done} max={now.count || 1} />
          {isMarking ? 'Marking' : 'Stopped at'} {now.count > 0 && `${now.done} of ${now.count}`}
          <button
            class={isMarking ? undefined : 'primary'}
            onClick={() => (isMarking ? stopMarking() : attempt(markClass))}
          >
            {isMarking ? 'Stop' : 'Go on marking'}
          </button>
        </span>
      )}
      {!isUnkept.value && (
        <small class="quiet is-kept">
          Your marking is kept in this browser.{' '}
          <button class="link" onClick={() => attempt(saveMarking)}>
            Save this marking as a file
          </button>
        </small>
      )}
    </div>
  );
}
