import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LocalStore } from '../../browser/local-store.ts';
import type { Settings } from '../../course/settings.ts';
import type { Download } from '../../ui/files.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { once } from '../../ui/once.ts';
import { LONGEST_NAME, readName, workInWords, type Handin } from '../../workspace/handin.ts';
import { statusLine } from '../common/status-line.ts';
import { checks, course, store } from '../common/workshop.ts';
import { DownloadMyGame } from '../game/download-my-game.tsx';
import { entry } from '../start/enter-class.tsx';
import { downloadWork, lastDownload, whenDownloaded } from './downloads.ts';
import { openChosen } from './given-files.ts';
import { lastOpening } from './opening.ts';
import { ClearMyWork, KeptHere, OtherCourses } from './this-computer.tsx';

function handinWords({ words, started, leftOut }: Handin & Download): string {
  const holds =
    started.length > 0
      ? `It holds your work on ${workInWords(started)}.${course.served ? '' : ' To hand it in, send it to your instructor.'}`
      : 'No step is started in it.';
  return [`${words} ${holds}`, ...leftOut.map((it) => `Left out: ${it}`)].join('\n');
}

function HandinForm({ onOutcome }: { onOutcome(this: void, words: string): void }): JSX.Element {
  async function handIn(typed: string): Promise<string> {
    const name = readName(typed);
    return name
      ? handinWords(await downloadWork(name))
      : 'Type your name first, as your instructor knows it.';
  }
  return (
    <form
      class="choices"
      onSubmit={(event) => {
        event.preventDefault();
        handIn(new FormData(event.currentTarget).get('name') as string).then(
          onOutcome,
          (error: Error) => onOutcome(error.message),
        );
      }}
    >
      <label>
        Your name{' '}
        <input
          name="name"
          autofocus
          autocomplete="off"
          maxLength={LONGEST_NAME}
          defaultValue={entry.value?.name ?? lastDownload.value.name}
        />
      </label>
      <button class="primary" onClick={(event) => event.detail > 1 && event.preventDefault()}>
        Download my work
      </button>
    </form>
  );
}

/** Safari unzips a download, and the chooser of "Open my work" cannot take a folder as well as files. */
function OpenFolder({ onDone }: { onDone(this: void): void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => chooser.current?.click()}>Open a folder of work…</button>
      <input
        ref={chooser}
        type="file"
        {...{ webkitdirectory: true }}
        aria-label="A folder of work"
        hidden
        onChange={(event) => void openChosen(event.currentTarget).then(onDone)}
      />
    </>
  );
}

function SaveDialog({
  settings,
  onClose,
}: {
  settings: Settings;
  onClose(this: void): void;
}): JSX.Element {
  // An object, so that the same words are drawn, and read out, again.
  const [{ words }, setOutcome] = useState({ words: '' });
  const onOutcome = (said: string): void => setOutcome({ words: said });
  const local = store instanceof LocalStore && store;
  const opening = lastOpening.value;
  return (
    <Dialog title="Save or hand in" isNarrow onClose={onClose}>
      <p>
        {course.served
          ? 'In this class there is nothing to hand in. This downloads a copy of your code, as one zip file. "Open my work" brings it back.'
          : 'This downloads all of your code as one zip file. Hand that in, or keep it: "Open my work" brings it back on any computer.'}
      </p>
      <HandinForm onOutcome={onOutcome} />
      <p class="outcome" role="status">
        {words}
      </p>
      <p class="muted">
        {store.trouble.value ??
          `Your work is kept ${store.place}${course.served ? '' : ', on this computer only'}.`}{' '}
        {whenDownloaded()}
      </p>
      {local && <KeptHere />}
      <div class="choices">
        <DownloadMyGame settings={settings} />
        <OpenFolder onDone={onClose} />
        {opening && (
          <button onClick={once(() => (onClose(), opening.undo()))}>Undo the last opening</button>
        )}
        {local && <ClearMyWork {...{ local, onOutcome }} />}
      </div>
      {local && <OtherCourses {...{ local, onOutcome }} />}
    </Dialog>
  );
}

/** The browser's own Ctrl+S would save a copy of the page, with none of the work in it. */
function answerSaveKey(event: KeyboardEvent): void {
  const isS =
    event.key?.toLowerCase() === 's' || (event.code === 'KeyS' && !/^[a-z]$/i.test(event.key));
  if (!isS || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  event.preventDefault();
  checks.rest();
  void store.send().then(() => {
    if (course.disk || store.trouble.value) return;
    statusLine.value = `Saved ${store.place}. To take your work with you, use "Save or hand in".`;
  });
}

export function SaveButton({ settings }: { settings: Settings }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    addEventListener('keydown', answerSaveKey, true);
    return () => removeEventListener('keydown', answerSaveKey, true);
  }, []);
  return (
    <>
      <button onClick={() => setOpen(true)}>Save or hand in</button>
      {isOpen && <SaveDialog settings={settings} onClose={() => setOpen(false)} />}
    </>
  );
}
