import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../course/catalogue.ts';
import { ownerOf, testsOf } from '../../course/inventions.ts';
import { firstTodoLine } from '../../course/starter.ts';
import { once } from '../../ui/once.ts';
import { useFollowing } from '../../ui/use-following.ts';
import { resetExercise, restoreExercise } from '../../workspace/backups.ts';
import { readExercise } from '../../workspace/files.ts';
import { Link } from '../frame/address.tsx';
import { ValuesBar } from '../values/values-bar.tsx';
import { whenDownloaded } from '../saving/downloads.ts';
import { course, downloads, editor, following, statusLine, store } from '../common/workshop.ts';

function FileName({ step }: { step: Step }): JSX.Element {
  const file = step.files.exercise;
  if (!course.disk) return <code>{file.split('/').at(-1)}</code>;
  const source = readExercise(store, step);
  const line = 'text' in source && firstTodoLine(source.text);
  const { pathname } = new URL(`${course.disk.url}/${file}`);
  return (
    <a href={`vscode://file${pathname}${line ? `:${line}` : ''}`} title="Open in VS Code">
      {file}
    </a>
  );
}

/** An invention has two files. */
function Tabs({ step }: { step: Step }): JSX.Element | null {
  const code = ownerOf(step);
  if (code.kind !== 'invention') return null;
  return (
    <nav class="tabs" aria-label="Files">
      {Object.entries({ Code: code, Tests: testsOf(code) }).map(([label, it]) => (
        <Link key={label} to={`step=${it.id}`} isCurrent={it === step}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

const reset = (step: Step): string =>
  resetExercise(store, step)
    ? 'The file is back to its starter. "Restore file" brings your work back.'
    : 'The file is back to its starter. There was no work in it to back up.';

const restore = (step: Step): string =>
  restoreExercise(store, step).from
    ? 'Your earlier work is restored.'
    : 'The file is already the same as its backup.';

interface Props {
  step: Step;
  hasEditor: boolean;
  onToggle(this: void): void;
  onHelp(this: void): void;
}

/** The editor, and what can be done to the step's file. */
export function CodePane({ step, hasEditor, onToggle, onHelp }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const kept = useFollowing(store, () =>
    store.trouble ? 'Not being saved.' : `Saved ${store.place}.`,
  );
  const downloaded = useFollowing(downloads, () => whenDownloaded(downloads));
  useFollowing(following, () => `${following.isOn} ${Boolean(following.verdict)}`);
  useLayoutEffect(() => box.current?.append(editor.element), []);
  useLayoutEffect(() => editor.show(step), [step]);
  return (
    <section class="code panel" aria-label="File">
      <div class="file">
        <Tabs step={step} />
        <FileName step={step} />
        <button class="quiet" onClick={once(() => statusLine.on(() => reset(step)))}>
          Reset file
        </button>
        <button class="quiet" onClick={once(() => statusLine.on(() => restore(step)))}>
          Restore file
        </button>
        <button class="quiet" onClick={once(onToggle)}>
          {hasEditor ? 'Hide editor' : 'Show editor'}
        </button>
      </div>
      <div class="editor" ref={box} hidden={!hasEditor} data-own-keys />
      {hasEditor && <ValuesBar onHelp={onHelp} />}
      {hasEditor && (
        <p class="kept">
          <span>
            {kept}
            {!course.disk && ` ${downloaded}`}
          </span>
          {following.verdict && (
            <button class="link" onClick={() => following.switchOn(!following.isOn)}>
              {following.isOn ? 'Hide values' : 'Show values'}
            </button>
          )}
        </p>
      )}
    </section>
  );
}
