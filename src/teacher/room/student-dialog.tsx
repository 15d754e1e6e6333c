// One student's code as they type it, with its failure and its values.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { checker } from '../../browser/checker.ts';
import { tally } from '../../checker/verdict.ts';
import type { Work } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Seen } from '../../workspace/class-protocol.ts';
import '../marking/views/student.css';
import { WorkCode, WorkResults } from '../marking/views/work-view.tsx';
import { nameOf, namesOfWork } from './course.ts';
import { HideNames } from './hide-names.tsx';
import { isHidingNames, refusal, trouble } from './link.ts';
import { Manage } from './manage.tsx';
import { followWork, type Looked } from './their-work.ts';

function labelOf({ id, feature, partOf }: Work): string {
  const { heading, title } = namesOfWork(id);
  const shown = isHidingNames.value ? title : feature.title;
  return `${heading}${shown && `: ${shown}`}${partOf ? ' (tests)' : ''}`;
}

function TheirWork({ mark, verdict }: Looked): JSX.Element {
  if (!mark) return <p>This student has not begun yet.</p>;
  return (
    <div class="work">
      <div class="work-code">
        <WorkCode
          mark={mark}
          traceOf={
            verdict &&
            ((test) =>
              checker()
                .trace(verdict, test)
                .catch(() => undefined))
          }
        />
      </div>
      <div class="work-side">
        {verdict && (
          <b>
            {verdict.status === 'not-started'
              ? 'Not started'
              : (verdict.summary ?? tally([verdict]))}
          </b>
        )}
        <div class="work-results" tabIndex={0} role="region" aria-label="The tests">
          <WorkResults mark={mark} />
        </div>
      </div>
    </div>
  );
}

export function StudentDialog({
  student,
  onClose,
}: {
  student: Seen;
  onClose(this: void): void;
}): JSX.Element {
  // It stays on the work that was open at the click, so that it does not jump while it is being discussed.
  const chosen = useSignal(student.place?.work);
  const looked = useSignal<Looked | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    void followWork(student.id, chosen.value, (it) => (looked.value = it), stop.signal);
    return () => stop.abort();
  }, [chosen.value]);
  const { begun = [], mark } = looked.value ?? {};
  const now = student.place?.work;
  const words = trouble.value || refusal.value;

  return (
    <div class="student">
      <Dialog title={isHidingNames.value ? "A student's code" : nameOf(student)} onClose={onClose}>
        <div class="student-bar choices">
          {mark && (
            <select
              aria-label="Step"
              value={begun.some(({ id }) => id === chosen.value) ? chosen.value : mark.step.id}
              onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
            >
              {begun.map((work) => (
                <option key={work.id} value={work.id}>
                  {labelOf(work)}
                </option>
              ))}
            </select>
          )}
          {mark && now && now !== chosen.value && (
            <button class="link" onClick={() => (chosen.value = now)}>
              They are now on {namesOfWork(now).heading}
            </button>
          )}
          <div class="buttons choices">
            {!isHidingNames.value && <Manage student={student} onRemoved={onClose} />}
            <HideNames />
          </div>
        </div>
        {words && (
          <p class="note" role="alert">
            {words}
          </p>
        )}
        {looked.value ? <TheirWork {...looked.value} /> : <p>Running the code…</p>}
      </Dialog>
    </div>
  );
}
