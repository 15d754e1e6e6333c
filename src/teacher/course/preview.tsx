import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Step } from '../../course/work.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { workshopJson } from '../current-course.ts';
import { PageFrame } from '../page-frame.tsx';
import { workshopPage } from '../students-pages.ts';

/** The very file that students would get, open at `step` or where a new student begins. */
export function Preview({
  step,
  onClose,
}: {
  step?: Step;
  onClose(this: void): void;
}): JSX.Element {
  const page = useMemo(() => workshopPage(workshopJson.peek()), []);
  return (
    <div class="plan-preview">
      <Dialog title="Preview as a student. Nothing that you do here is kept." onClose={onClose}>
        <PageFrame
          page={page}
          title="The students’ workshop"
          query={step && `step=${step.urlName}`}
        />
      </Dialog>
    </div>
  );
}
