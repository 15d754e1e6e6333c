import { LocalTexts } from '../../browser/local-texts.ts';
import { Signal } from '../../browser/signal.ts';
import { workFiles } from '../../kinds/invention/inventing.ts';
import { download, type Download } from '../../ui/files.tsx';
import { packHandin, type Handin } from '../../workspace/handin.ts';
import type { Store } from '../../workspace/store.ts';

/** A course's hand-ins: whose, and when the last one was downloaded. */
export class Downloads extends Signal {
  /** True from a download until the next change to an exercise. */
  isUpToDate = false;
  last: { name: string; at: string } | undefined;
  private readonly texts: LocalTexts;
  private readonly store: Store;

  constructor(course: string, store: Store) {
    super();
    this.store = store;
    this.texts = new LocalTexts('downloaded', course);
    const [name, at] = [this.texts.get('name'), this.texts.get('at')];
    if (name && at) this.last = { name, at };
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

  record(last?: Downloads['last']): void {
    this.last = last;
    this.texts.set('name', last?.name);
    this.texts.set('at', last?.at);
    this.tell();
  }
}

export function whenDownloaded({ last }: Downloads): string {
  if (!last) return 'Not downloaded yet.';
  return `Last downloaded ${new Date(last.at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}.`;
}
