import type { JSX } from 'preact';
import { quote } from '../../base/input-error.ts';
import { decodeText, plural } from '../../base/text.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { OpenButton } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { checkSize, readEarlierFile } from './earlier-file.ts';
import { change, forget, keptPlans, newPlan, open, plan, warn } from './keeping.ts';
import { stepsOf, type Plan } from './plan.ts';

const titleOf = ({ title }: Plan): string => title.trim() || 'A course with no title';

export function OpenEarlierFile(): JSX.Element {
  function openFile(bytes: Uint8Array, name: string): void {
    const { plan: opened, warning } = readEarlierFile(decodeText(bytes), plan.value.course);
    open(opened, `${quote(name)} is open.`);
    if (warning) warn(`${quote(name)} is open. ${warning}`);
  }
  return (
    <OpenButton
      label="Open an earlier workshop"
      accept=".html,.htm,.json"
      checkSize={checkSize}
      onOpen={openFile}
      onRefused={warn}
    />
  );
}

/** The courses that this browser keeps, such as one for each class. */
export function MyCourses({ onClose }: { onClose(this: void): void }): JSX.Element {
  const others = keptPlans().filter(({ course }) => course !== plan.value.course);
  const thenClose = (action: () => void): ((event: MouseEvent) => void) =>
    once(() => {
      action();
      onClose();
    });
  return (
    <Dialog title="My courses" isNarrow onClose={onClose}>
      <p>
        Students’ work belongs to a course, and a new course begins with none. To change what a
        class already has, change its course and download it again.
      </p>
      <ul class="plan-courses">
        <li>
          <b>{titleOf(plan.value)}</b> is open.{' '}
          <button
            class="link"
            onClick={thenClose(() =>
              forget(
                others[0] ?? newPlan(),
                `${quote(titleOf(plan.value))} is removed from this browser.`,
              ),
            )}
          >
            Remove it from this browser
          </button>
        </li>
        {others.map((other) => (
          <li key={other.course}>
            <button
              class="link"
              onClick={thenClose(() => change(other, `${quote(titleOf(other))} is open.`))}
            >
              {titleOf(other)}
            </button>{' '}
            <span class="muted">
              {plural(stepsOf(other).filter(({ feature }) => !feature.given).length, 'step')}
            </span>
          </li>
        ))}
      </ul>
      <button onClick={thenClose(() => change(newPlan(), 'This is a new course.'))}>
        Begin a new course
      </button>
    </Dialog>
  );
}
