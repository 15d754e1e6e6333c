import type { JSX } from 'preact';
import { plural } from '../../../base/text.ts';
import { gradedSteps } from '../../../course/settings.ts';
import { showTab } from '../../tabs.ts';
import { settings } from '../course-of-class.ts';
import { OpenSaved } from './class-bar.tsx';
import { AddFolder, AddHandins } from './choosers.tsx';

/** All that a class with no hand-ins shows. */
export function DropPlace(): JSX.Element {
  const { title = 'your course' } = settings.value;
  return (
    <>
      <section class="drop-place">
        <h2>Drop hand-ins here</h2>
        <p>Students' zips, a folder of them, or the zip that your course site gives.</p>
        <p class="buttons">
          <AddHandins isFirst />
          <AddFolder />
        </p>
        <p class="muted">
          They will be marked on the {plural(gradedSteps(settings.value).length, 'step')} of{' '}
          <button class="link" onClick={() => showTab('Course')}>
            {title}
          </button>
          .
        </p>
      </section>
      <p class="under-drop">
        <OpenSaved look="link" />
      </p>
    </>
  );
}
