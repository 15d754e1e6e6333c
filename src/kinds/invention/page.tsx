// How a feature of one's own comes to be, goes to a friend, and goes away.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inventionsIn } from '../../course/inventions.ts';
import type { Settings } from '../../course/settings.ts';
import type { Work } from '../../course/work.ts';
import type { KindPage, ListProps } from '../../page/common/kind-page.ts';
import { sayOutcomeOf } from '../../page/common/status-line.ts';
import { WorkLink } from '../../page/common/work-link.tsx';
import { store } from '../../page/common/workshop.ts';
import { go } from '../../page/frame/address.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { download, OpenButton } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { textIn } from '../../workspace/store.ts';
import {
  checkFeatureSize,
  invent,
  readFeature,
  removeInvention,
  takeFeature,
} from './inventing.ts';

interface Props {
  settings: Settings;
  onMade(this: void, invention: Work): void;
  onClose(this: void): void;
}

interface FriendsFile {
  invention: Work;
  bytes: Uint8Array;
}

function InventDialog({ settings, onMade, onClose }: Props): JSX.Element {
  const [refusal, onRefused] = useState('');
  const [newer, setNewer] = useState<FriendsFile>();

  function take({ invention, bytes }: FriendsFile): void {
    takeFeature(store, invention, bytes);
    onMade(invention);
  }

  function open(bytes: Uint8Array, name: string): void {
    const { invention, wouldReplace } = readFeature(store, name, bytes, settings);
    onRefused('');
    if (wouldReplace) setNewer({ invention, bytes });
    else take({ invention, bytes });
  }

  function begin(name: string): void {
    try {
      if (name.trim()) onMade(invent(store, name.trim(), settings));
      else onRefused('Type a name first, such as golden-apple.');
    } catch (error) {
      onRefused((error as Error).message);
    }
  }

  return (
    <Dialog title="Invent a feature" isNarrow onClose={onClose}>
      <p>It begins as a small feature that works, which you change into your own idea.</p>
      <form
        class="choices"
        onSubmit={(event) => {
          event.preventDefault();
          begin(new FormData(event.currentTarget).get('name') as string);
        }}
      >
        <label>
          Its name <input name="name" autofocus autocomplete="off" placeholder="golden-apple" />
        </label>
        <button class="primary">Begin</button>
      </form>
      <p class="outcome" role="alert">
        {refusal}
      </p>
      <OpenButton
        label="Open a friend's feature"
        accept=".ts,.txt"
        checkSize={checkFeatureSize}
        onChoosing={() => setNewer(undefined)}
        onOpen={open}
        onRefused={onRefused}
      />
      {newer && (
        <p role="alert">
          You already have a feature called {newer.invention.flag}. If you replace it, "History"
          keeps the one that you have. <button onClick={once(() => take(newer))}>Replace it</button>
        </p>
      )}
    </Dialog>
  );
}

/** The buttons under an invention's lesson. */
function Tools({ work }: { work: Work }): JSX.Element | null {
  return work.partOf ? null : <InventionTools invention={work} />;
}

function InventionTools({ invention }: { invention: Work }): JSX.Element {
  const [isAsking, setAsking] = useState(false);

  function downloadFeature(): string {
    // A browser would take a .ts file for a video, and plain text for a .txt.
    const { words } = download(
      `${invention.flag}.ts`,
      textIn(store, invention.files.exercise) ?? '',
      'application/octet-stream',
    );
    return `${words} A friend opens it under Steps, "Invent a feature…".`;
  }

  function remove(): void {
    removeInvention(store, invention);
    go('preset=mine');
  }

  return (
    <>
      <button onClick={once(() => sayOutcomeOf(downloadFeature))}>Download it</button>
      <button class="quiet" onClick={() => setAsking(true)}>
        Remove…
      </button>
      {isAsking && (
        <Dialog title={`Remove ${invention.flag}?`} isNarrow onClose={() => setAsking(false)}>
          <p>
            It leaves your game and your hand-in. To get it back, invent a feature of the same name,
            and bring its code and its tests back from "History".
          </p>
          <button onClick={once(remove)}>Yes, remove it</button>
        </Dialog>
      )}
    </>
  );
}

function AfterSteps({ settings, choice, onFollow }: ListProps): JSX.Element | null {
  const [isInventing, setInventing] = useState(false);
  if (!choice.track.inventing) return null;

  function onMade({ urlName }: Work): void {
    setInventing(false);
    go(`step=${urlName}`);
    onFollow(true);
  }

  return (
    <>
      {inventionsIn(choice.catalogue).map((work) => (
        <li key={work.id}>
          <WorkLink sign="★" {...{ work, choice, onFollow }} />
        </li>
      ))}
      <li>
        <button onClick={() => setInventing(true)}>Invent a feature…</button>
        {isInventing && (
          <InventDialog {...{ settings, onMade }} onClose={() => setInventing(false)} />
        )}
      </li>
    </>
  );
}

export const page: KindPage = {
  Tools,
  AfterSteps,
  onward: () => ({ to: 'preset=mine', words: 'Play it in your game' }),
  aboveGame: ({ flag }, { flags }) =>
    flags.includes(flag) ? undefined : 'Your feature is off. Turn it on under Flags.',
};
