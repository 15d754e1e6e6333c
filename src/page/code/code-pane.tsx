import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { firstTodoLine } from '../../course/starter.ts';
import { wholeOf, type Work } from '../../course/work.ts';
import { once } from '../../ui/once.ts';
import { readExercise } from '../../workspace/files.ts';
import type { ToolsInView } from '../common/tools.ts';
import { checks, course, store } from '../common/workshop.ts';
import { editor } from '../editor/editor.ts';
import { Link } from '../frame/address.tsx';
import { HistoryButton } from '../history/index.ts';
import { SavedLine } from '../saving/index.ts';
import { ValuesBar } from '../values/values-bar.tsx';
import { values } from '../values/values.ts';

function FileName({ work }: { work: Work }): JSX.Element {
  const file = work.files.exercise;
  if (!course.disk)
    return (
      <code>
        <bdi>{file.split('/').at(-1)}</bdi>
      </code>
    );
  const source = readExercise(store, work);
  const line = 'text' in source && firstTodoLine(source.text);
  const { pathname } = new URL(`${course.disk.url}/${file}`);
  return (
    <a
      href={`vscode://file${pathname}${line ? `:${line}` : ''}`}
      title="Open in VS Code"
      translate={false}
    >
      <bdi>{file}</bdi>
    </a>
  );
}

/** Leads to the other file of work that has two, as an invention does. */
function Tabs({ work }: { work: Work }): JSX.Element | null {
  const files = checks.catalogue.value.work.filter((it) => wholeOf(it).id === wholeOf(work).id);
  if (files.length < 2) return null;
  return (
    <nav class="tabs" aria-label="Files">
      {files.map(({ id, urlName, holds }) => (
        <Link key={id} to={`step=${urlName}`} isCurrent={id === work.id}>
          {holds === 'tests' ? 'Tests' : 'Code'}
        </Link>
      ))}
    </nav>
  );
}

interface Props {
  work: Work;
  hasEditor: boolean;
  tools: ToolsInView;
  onToggle(this: void): void;
  onHelp(this: void): void;
}

/** The editor, and what can be done to the step's file. */
export function CodePane({ work, hasEditor, tools, onToggle, onHelp }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { isOn, verdict } = values.view.value;
  useLayoutEffect(() => box.current?.append(editor.element), []);
  useLayoutEffect(() => editor.show(work), [work.id]);
  return (
    <section class="code panel" aria-label="File">
      <div class="file">
        <Tabs work={work} />
        <FileName work={work} />
        <HistoryButton work={work} />
        {(tools.layout || !hasEditor) && (
          <button class="quiet" onClick={once(onToggle)}>
            {hasEditor ? 'Hide editor' : 'Show editor'}
          </button>
        )}
      </div>
      <div class="editor" ref={box} hidden={!hasEditor} data-own-keys />
      {hasEditor && <ValuesBar onHelp={onHelp} isAlwaysShown={tools.closerLook} />}
      {hasEditor && (
        <p class="kept">
          <SavedLine />
          {verdict && (tools.layout || !isOn) && (
            <button class="link" onClick={() => values.switchOn(!isOn)}>
              {isOn ? 'Hide values' : 'Show values'}
            </button>
          )}
        </p>
      )}
    </section>
  );
}
