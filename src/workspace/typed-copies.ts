// An editor such as VS Code can save its older copy of a file over what was typed in the page. So the
// server keeps a copy of what the page last wrote. It is on disk, to outlast the tab and the server.
import * as v from 'valibot';
import { parseJson, version } from '../base/json.ts';
import type { Work } from '../course/work.ts';
import { backUp } from './backups.ts';
import { noteClash } from './clashes.ts';
import { digestOf, entriesAmong, historyFoldersOf } from './history-files.ts';
import { bytesOf, textIn, type Store } from './store.ts';

const schema = v.object({
  version: version(1),
  /** The file as it was before the page began to change it. */
  before: v.string(),
  typed: v.string(),
  time: v.number(),
});

type TypedCopy = v.InferOutput<typeof schema>;

const fileOf = ({ id }: Work): string => `.backups/typed-v1/${id}.json`;

function copyOf(store: Store, work: Work): TypedCopy | undefined {
  const text = textIn(store, fileOf(work));
  try {
    return text === undefined ? undefined : parseJson(schema, text);
  } catch {
    // A damaged copy has nothing to give back, and the page's next write replaces it.
    return undefined;
  }
}

/** Notes that the page has changed a file from `replaced` to `typed`, or has removed it. */
export function noteTyped(store: Store, work: Work, replaced: string, typed?: string): void {
  if (typed === undefined) return store.remove(fileOf(work));
  const before = copyOf(store, work)?.before ?? replaced;
  store.write(fileOf(work), JSON.stringify({ version: 1, before, typed, time: Date.now() }));
}

/** If a file no longer holds what the page wrote, backs that up, and asks if it may not have been seen. */
export function keepIfSavedOver(store: Store, work: Work): void {
  const copy = copyOf(store, work);
  if (!copy) return;
  const saved = textIn(store, work.files.exercise);
  if (saved === copy.typed) return;
  if (!wasReplacedOnPurpose(store, work, copy)) {
    if (saved && !hasTheTyping(saved, copy)) noteClash(store, work, 'typed', bytesOf(copy.typed));
    else backUp(store, work, 'elsewhere', bytesOf(copy.typed));
  }
  // A file that is gone or empty may be in the middle of a save, whose text is still to be judged.
  if (saved) store.remove(fileOf(work));
}

/** A command such as `reset` has read the typed text, and backed it up itself. */
function wasReplacedOnPurpose(store: Store, work: Work, { typed, time }: TypedCopy): boolean {
  const digest = digestOf(typed);
  return entriesAmong(store.list(historyFoldersOf(work.files.exercise).entries)).some(
    (it) => it.digest === digest && it.time >= time && ['reset', 'restore'].includes(it.why),
  );
}

/** True if a save has every line that the page added, and none that it took out. */
function hasTheTyping(saved: string, { before, typed }: TypedCopy): boolean {
  // An editor may lay the code out afresh as it saves, so spaces, quotes and stops are left out.
  const [savedLines, beforeLines, typedLines] = [saved, before, typed].map((text) =>
    text.split('\n').map((line) => line.replaceAll(/[\s;,'"]/g, '')),
  );
  const [wasThere, isTyped, savedCode] = [
    new Set(beforeLines),
    new Set(typedLines),
    savedLines.join(''),
  ];
  return (
    typedLines.every((line) => wasThere.has(line) || savedCode.includes(line)) &&
    savedLines.every((line) => !/\w/.test(line) || isTyped.has(line) || !wasThere.has(line))
  );
}
