import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListProps } from '../common/kind-page.ts';
import { studentsPath } from '../common/path.ts';
import { groupsOf } from './groups.ts';
import { StepList } from './step-list.tsx';
import './steps.css';
import { Strip } from './strip.tsx';

/** The strip of progress, which is one control. It unfolds the list of steps over the panes. */
export function Progress({ settings, choice, onFollow }: ListProps): JSX.Element {
  const fold = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);
  const groups = groupsOf(studentsPath(settings), settings);

  // The list folds as soon as the student turns to anything else.
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && fold.current?.contains(target))) setOpen(false);
    };
    for (const type of ['pointerdown', 'focusin', 'popstate'])
      addEventListener(type, closeIfOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  function toggle(event: MouseEvent): void {
    event.preventDefault();
    setOpen(!isOpen);
  }

  function follow(isByKeyboard: boolean): void {
    setOpen(false);
    onFollow(isByKeyboard);
  }

  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest('dialog')) return;
    setOpen(false);
    fold.current?.querySelector('summary')?.focus();
  }

  return (
    <nav class="steps" aria-label="Steps" data-keeps-focus>
      <details ref={fold} open={isOpen} onKeyDown={closeOnEscape}>
        <summary onClick={toggle}>
          <Strip {...{ groups, choice }} />
        </summary>
        {isOpen && <StepList {...{ groups, settings, choice }} onFollow={follow} />}
      </details>
    </nav>
  );
}
