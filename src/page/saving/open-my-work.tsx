import type { JSX } from 'preact';
import { plural } from '../../base/text.ts';
import { wholeOf } from '../../course/work.ts';
import { OpenButton } from '../../ui/files.tsx';
import { checkHandinSize, openHandin, type Opened } from '../../workspace/open-handin.ts';
import { statusLine } from '../common/status-line.ts';
import { store } from '../common/workshop.ts';

function openedWords({ name, taken, backedUp, unknown }: Opened): string {
  const whose = name ? `the work of ${name}` : 'the work';
  return [
    taken.length > 0
      ? `Opened ${whose} on ${plural(new Set(taken.map((it) => wholeOf(it).id)).size, 'step')}.`
      : 'That hand-in holds no work that is not here already.',
    backedUp.length > 0 &&
      `What was in ${backedUp.map(({ id }) => id).join(', ')} is backed up: "History" brings it back.`,
    unknown.length > 0 && `Left out, as no step here has them: ${unknown.slice(0, 5).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function OpenMyWork(): JSX.Element {
  return (
    <OpenButton
      label="Open my work"
      accept=".zip,application/zip"
      checkSize={checkHandinSize}
      onOpen={async (bytes) => {
        statusLine.value = openedWords(await openHandin(store, new Blob([bytes])));
      }}
      onRefused={(why) => (statusLine.value = `${why} Nothing was changed.`)}
    />
  );
}
