// The two places that keep a page's work, with the real stores, and no browser, network or disk.
// oxlint-disable-next-line import/no-unassigned-import
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { bringOver } from '../../src/browser/bring-over.ts';
import { LocalStore } from '../../src/browser/local-store.ts';
import { LocalTexts } from '../../src/browser/local-texts.ts';
import { ServerStore } from '../../src/browser/server-store.ts';
import { disk } from '../../src/node/disk.ts';
import { StudentFiles } from '../../src/server/student-files.ts';
import { starterOf } from '../../src/workspace/files.ts';
import { WRITABLE, WRITE_PATH } from '../../src/workspace/protocol.ts';
import { bytesOf, textIn } from '../../src/workspace/store.ts';
import { stepNamed } from '../support/workshop.ts';

export const step7 = stepNamed('step7');
export const FILE = step7.files.exercise;
export const STARTER = starterOf(disk, step7);
const GIVEN = { [step7.files.solution]: textIn(disk, step7.files.solution)! };

/** A project's folder with one step in it. Its watchers hear of a change only through `notice`. */
export function folderInMemory() {
  const files = new Map<string, Uint8Array>();
  const watchers = new Set<(file: string) => void>();
  const folder = {
    read: (file: string) => files.get(file),
    sizeOf: (file: string) => files.get(file)?.length,
    list: (parent: string) =>
      [...files.keys()].flatMap((it) =>
        it.startsWith(`${parent}/`) ? it.slice(parent.length + 1).split('/')[0] : [],
      ),
    write: (file: string, content) => void files.set(file, bytesOf(content)),
    remove: (file: string) => void files.delete(file),
    watch: (_list, onChange) => (watchers.add(onChange), () => void watchers.delete(onChange)),
    howToReset: () => '',
    notice: () => watchers.forEach((it) => it(FILE)),
  };
  for (const [file, text] of Object.entries({ ...GIVEN, [FILE]: STARTER }))
    folder.write(file, text);
  return folder;
}

function newBrowser() {
  const stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, text: string) => (stored[key] = text),
    removeItem: (key: string) => delete stored[key],
  });
  vi.stubGlobal('localStorage', stored);
  vi.stubGlobal('indexedDB', new IDBFactory());
}

/** Closes a tab at once, whatever it was sending. */
export function close(tab) {
  tab.leave();
  tab.deliver = () => new Promise(() => {});
}

/** The one file. Its other editor is an old copy of the page, which keeps work in localStorage. */
export function oneFile() {
  newBrowser();
  return {
    async openTab() {
      const tab = await new LocalStore('course', { ...GIVEN, [FILE]: STARTER }).open();
      bringOver(tab, 'course');
      void tab.send();
      return tab;
    },
    async tell(tab) {
      await tab.catchUp();
      bringOver(tab, 'course');
    },
    /** Returns the text that the other editor had. */
    saveOutside(text: string) {
      const old = new LocalTexts('work', 'course');
      const before = old.get(FILE);
      old.set(FILE, text);
      return before;
    },
    stop() {
      vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
        throw new DOMException('The connection is lost.', 'UnknownError');
      });
    },
    start: () => void vi.restoreAllMocks(),
  };
}

/** `npm start`. Its other editor never reads the file again, and so saves over whatever is there. */
export function npmStart() {
  newBrowser();
  const folder = folderInMemory();
  let server: StudentFiles | undefined;
  let stopWatching = () => {};
  let [clock, outside] = [0, STARTER];

  vi.stubGlobal('fetch', async (address: string, request) => {
    if (!server) throw new TypeError('Failed to fetch');
    if (address !== WRITE_PATH) return Response.json(server.historyOf(step7));
    const write = JSON.parse(request.body);
    if (!WRITABLE.test(write.file)) throw new Error(`The page may not write ${write.file}.`);
    const status = server.write(write) ? 200 : 409;
    return Response.json({ content: server.files[write.file] ?? null, at: ++clock }, { status });
  });

  const host = {
    folder,
    async openTab() {
      host.start();
      const tab = new ServerStore({ name: 'course', files: GIVEN }, server!.refresh());
      void tab.send();
      return tab;
    },
    async tell(tab) {
      if (server) tab.hearEvent({ files: server.refresh(), isWhole: true, at: ++clock });
    },
    saveOutside(text: string, isNoticed = true) {
      const before = outside;
      folder.write(FILE, (outside = text));
      if (isNoticed) folder.notice();
      return before;
    },
    stop() {
      stopWatching();
      server = undefined;
    },
    start() {
      if (server) return;
      server = new StudentFiles(folder, () => {});
      stopWatching = server.watch();
    },
  };
  return host;
}
