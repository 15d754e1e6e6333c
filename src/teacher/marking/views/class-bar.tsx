// The class's name, and what can be done to the class as a whole.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { InputError } from '../../../base/input-error.ts';
import { steps as allSteps } from '../../../course/catalogue.ts';
import { GRADES, UPLOAD } from '../../../grading/file-names.ts';
import { checkSheetSize } from '../../../grading/sheets/sheet.ts';
import { addOverrides } from '../by-hand.ts';
import { settings } from '../course-of-class.ts';
import { downloadFile, saveMarking } from '../downloads.ts';
import { openSaved } from '../intake/adding.ts';
import { readBlob } from '../intake/handed-files.ts';
import {
  changeRecord,
  classes,
  files,
  forgetClass,
  isUnkept,
  openClass,
  record,
} from '../keeping/classes.ts';
import { finished, marked, progress } from '../running/marked.ts';
import { ask, attempt, tell } from '../telling.ts';
import { AddFolder, AddHandins, Chooser } from './choosers.tsx';
import { ClassListDialog } from './class-list-dialog.tsx';

export const OpenSaved = ({ look }: { look?: string }): JSX.Element => (
  <Chooser
    label="Open a saved marking"
    class={look}
    takes="file"
    accept=".zip"
    onChosen={([file]) => openSaved(file.name, file)}
  />
);

async function openOverrides([file]: File[]): Promise<void> {
  checkSheetSize(file.name, file.size);
  await addOverrides(file.name, await readBlob(file));
}

async function forget(): Promise<void> {
  const title = record.value?.title;
  const words = `The hand-ins, class list, marks and comments of "${title}" will be removed from this browser. That cannot be undone. Files that you have downloaded stay where they are.`;
  if (!(await ask('Forget this class?', words, ['Yes, forget it']))) return;
  await forgetClass();
  tell(`"${title}" is forgotten.`);
}

function switchTo(id?: string): Promise<void> {
  if (isUnkept.value)
    throw new InputError('This class would be lost. Save it as a file, and then forget it.');
  return openClass(id);
}

function More(): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute('open');
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): unknown =>
      menu.current?.contains(target as Node) || close();
    addEventListener('pointerdown', closeIfOutside);
    return () => removeEventListener('pointerdown', closeIfOutside);
  }, []);
  return (
    <details ref={menu} class="more" onKeyDown={(event) => event.key === 'Escape' && close()}>
      <summary class="button">More</summary>
      <div onClick={close}>
        <button onClick={() => attempt(saveMarking)}>Save this marking as a file</button>
        {files.value.length > 0 && (
          <>
            <OpenSaved />
            <AddFolder />
            <Chooser
              label="Add marks from overrides.csv"
              takes="file"
              accept=".csv"
              onChosen={openOverrides}
            />
          </>
        )}
        <button onClick={() => attempt(() => switchTo())}>Begin another class</button>
        <button onClick={() => attempt(forget)}>Forget this class</button>
      </div>
    </details>
  );
}

/** A course with lessons can be marked as far as the class has got. */
function StepsMenu(): JSX.Element | null {
  const { lessons } = settings.value;
  const graded = (ids: string[]): string =>
    ids.filter((id) => !allSteps.find((it) => it.id === id)?.feature.given).join();
  const options = lessons.flatMap(({ title, steps }, at) => [
    { label: `Only ${title}`, ids: graded(steps) },
    ...(at > 0
      ? [
          {
            label: `Up to the end of ${title}`,
            ids: graded(lessons.slice(0, at + 1).flatMap((it) => it.steps)),
          },
        ]
      : []),
  ]);
  if (lessons.length < 2) return null;
  return (
    <select
      aria-label="Steps to mark"
      value={record.value?.steps.join()}
      onChange={({ currentTarget: { value } }) =>
        void changeRecord(() => ({ steps: value ? value.split(',') : [] }))
      }
    >
      <option value="">The whole course</option>
      {options.map(({ label, ids }) => ids && <option value={ids}>{label}</option>)}
    </select>
  );
}

function Downloads(): JSX.Element {
  const site = marked.value?.plan.target?.book.site.name;
  const { stage } = progress.value;
  // While a hand-in is nobody's, settling that is the next thing to do.
  const isNext = !marked.value?.plan.matching?.questions.length;
  const isOff = !finished.value || stage === 'stopped' || stage === 'refused';
  return (
    <>
      <button
        class={site || isOff || !isNext ? undefined : 'primary'}
        disabled={isOff}
        onClick={() => attempt(() => downloadFile(GRADES))}
      >
        Download marks
      </button>
      {site && (
        <button
          class={isOff || !isNext ? undefined : 'primary'}
          disabled={isOff}
          onClick={() => attempt(() => downloadFile(UPLOAD))}
        >
          Download for {site}
        </button>
      )}
    </>
  );
}

export function ClassBar(): JSX.Element | null {
  const isListOpen = useSignal(false);
  const open = record.value;
  const others = classes.value.filter(({ id }) => id !== open?.id);
  if (!open && others.length === 0) return null;
  const hasFiles = files.value.length > 0;

  function rename(box: HTMLInputElement): void {
    const title = box.value.trim();
    if (title) void changeRecord(() => ({ title }));
    else box.value = open?.title ?? '';
  }

  return (
    <div class="class-bar">
      {open && (
        <input
          key={open.id}
          aria-label="Class name"
          class="class-name"
          maxLength={100}
          defaultValue={open.title}
          onChange={(event) => rename(event.currentTarget)}
        />
      )}
      {others.length > 0 && (
        <select
          aria-label="Other classes"
          value=""
          onChange={({ currentTarget: { value } }) => attempt(() => switchTo(value))}
        >
          <option value="">{open ? 'Other classes' : 'Your classes'}</option>
          {others.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
      {hasFiles && <StepsMenu />}
      {open && (
        <div class="buttons">
          {hasFiles && <AddHandins />}
          <button onClick={() => (isListOpen.value = true)}>Class list</button>
          {hasFiles && <Downloads />}
          <More />
        </div>
      )}
      {isListOpen.value && <ClassListDialog onClose={() => (isListOpen.value = false)} />}
    </div>
  );
}
