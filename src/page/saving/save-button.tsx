import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { LocalStore } from '../../browser/local-store.ts';
import { coursesWith } from '../../browser/local-texts.ts';
import type { Settings } from '../../course/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { download, type Download } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { LONGEST_NAME, packHandin, readName, type Handin } from '../../workspace/handin.ts';
import { course, store } from '../common/workshop.ts';
import { DownloadMyGame } from '../game/download-my-game.tsx';
import { downloads, whenDownloaded } from './downloads.ts';

function handinWords({ words, started, leftOut }: Handin & Download): string {
  const holds =
    started.length > 0
      ? `It holds your work on ${plural(started.length, 'step')}: ${started.join(', ')}. Send it to your instructor.`
      : 'No step is started in it.';
  return [`${words} ${holds}`, ...leftOut.map((it) => `Left out: ${it}`)].join('\n');
}

function HandinForm({ onDone }: { onDone(this: void, words: string): void }): JSX.Element {
  async function handIn(typed: string): Promise<string> {
    const name = readName(typed);
    return name
      ? handinWords(await downloads.handIn(name))
      : 'Type your name first, as your instructor knows it.';
  }
  return (
    <form
      class="choices"
      onSubmit={(event) => {
        event.preventDefault();
        handIn(new FormData(event.currentTarget).get('name') as string).then(
          onDone,
          (error: Error) => onDone(error.message),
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
          defaultValue={downloads.last.value?.name}
        />
      </label>
      <button class="primary" onClick={(event) => event.detail > 1 && event.preventDefault()}>
        Download my work
      </button>
    </form>
  );
}

function Clear({ local }: { local: LocalStore }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function clear(): void {
    local.clear();
    downloads.record();
    // A new page has none of the work in its undo history or its game.
    location.reload();
  }
  if (!isAsking) return <button onClick={() => setAsking(true)}>Clear my work…</button>;
  return (
    <p role="alert">
      This deletes your code and its backups from this browser, for good.{' '}
      {!downloads.isUpToDate && <b>Download your hand-in first, or the work is lost. </b>}
      <button ref={(it) => it?.focus()} onClick={once(() => setAsking(false))}>
        Keep it
      </button>{' '}
      <button onClick={once(clear)}>Yes, clear my work</button>
    </p>
  );
}

/** A course whose name has changed leaves its work under the old one. */
function OtherCourses(): JSX.Element | null {
  const others = coursesWith('work').filter((name) => name !== course.name);
  async function save(name: string): Promise<void> {
    const { fileName, zip } = await packHandin(
      new LocalStore(name, course.files),
      `Work from ${name}`.slice(0, LONGEST_NAME),
    );
    download(fileName, zip, 'application/zip');
  }
  if (others.length === 0) return null;
  return (
    <details>
      <summary>Is your work missing?</summary>
      <p>This browser also has work from other courses. Download one, then use "Open my work".</p>
      <div class="choices">
        {others.map((name) => (
          <button key={name} onClick={once(() => void save(name))}>
            {name}
          </button>
        ))}
      </div>
    </details>
  );
}

function SaveDialog({
  settings,
  onClose,
}: {
  settings: Settings;
  onClose(this: void): void;
}): JSX.Element {
  const [{ words }, setOutcome] = useState({ words: '' });
  return (
    <Dialog title="Save or hand in" isNarrow onClose={onClose}>
      <p>
        A hand-in is one zip file of all your code. It is also how you take your work to another
        computer.
      </p>
      <HandinForm onDone={(words) => setOutcome({ words })} />
      <p class="outcome" role="status">
        {words}
      </p>
      <p class="muted">
        {store.trouble.value ?? `Your work is kept ${store.place}, on this computer only.`}{' '}
        {whenDownloaded()}
      </p>
      <div class="choices">
        <DownloadMyGame settings={settings} />
        {store instanceof LocalStore && <Clear local={store} />}
      </div>
      {store instanceof LocalStore && <OtherCourses />}
    </Dialog>
  );
}

export function SaveButton({ settings }: { settings: Settings }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Save or hand in</button>
      {isOpen && <SaveDialog settings={settings} onClose={() => setOpen(false)} />}
    </>
  );
}
