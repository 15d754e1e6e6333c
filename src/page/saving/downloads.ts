import { signal } from '@preact/signals';
import { LocalTexts } from '../../browser/local-texts.ts';
import { download, type Download } from '../../ui/files.tsx';
import { packHandin, type Handin } from '../../workspace/handin.ts';
import { workFiles } from '../../workspace/kinds.ts';
import type { Store } from '../../workspace/store.ts';
import { course, store } from '../common/workshop.ts';

interface LastDownload {
  name: string;
  at: string;
}

/** A course's hand-ins: whose, and when the last one was downloaded. */
class Downloads {
  /** True from a download until the next change to an exercise. */
  isUpToDate = false;
  readonly last = signal<LastDownload | undefined>(undefined);
  private readonly texts: LocalTexts;
  private readonly store: Store;

  constructor(course: string, store: Store) {
    this.store = store;
    this.texts = new LocalTexts('downloaded', course);
    const [name, at] = [this.texts.get('name'), this.texts.get('at')];
    if (name && at) this.last.value = { name, at };
    store.watch(
      () => workFiles(store),
      () => (this.isUpToDate = false),
    );
  }

  async handIn(name: string): Promise<Handin & Download> {
    const handin = await packHandin(this.store, name);
    const file = download(handin.fileName, handin.zip, 'application/zip');
    this.isUpToDate = file.isSure;
    if (file.isSure) this.record({ name, at: new Date().toISOString() });
    return { ...handin, ...file };
  }

  record(last?: LastDownload): void {
    this.last.value = last;
    this.texts.set('name', last?.name);
    this.texts.set('at', last?.at);
  }
}

export const downloads = new Downloads(course.name, store);

addEventListener('beforeunload', (event) => {
  if (store.trouble.value && store.isBehind && !downloads.isUpToDate) event.preventDefault();
});

export function whenDownloaded(): string {
  const last = downloads.last.value;
  if (!last) return 'Not downloaded yet.';
  return `Last downloaded ${new Date(last.at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}.`;
}
