import { admit, folderOf, isHistoryFile, nameOf } from '../workspace/history-files.ts';
import type { HistoryFiles } from '../workspace/history.ts';
import type { Write } from './outbox.ts';
import { PageStore } from './page-store.ts';

/** Work that ends with its page. A teacher's preview has this, and so leaves the browser's own work alone. */
export class PreviewStore extends PageStore {
  readonly place = 'until this preview closes';
  private readonly history: HistoryFiles = new Map();

  protected async deliver({ file, content }: Write): Promise<undefined> {
    if (!isHistoryFile(file)) {
      this.hear(file, content);
      return;
    }
    const folder = folderOf(file);
    const names = [...this.history.keys()].filter((it) => folderOf(it) === folder).map(nameOf);
    const { name } = admit(nameOf(file), names);
    if (name && content) this.history.set(`${folder}/${name}`, content);
  }

  protected async readHistory(): Promise<HistoryFiles> {
    return this.history;
  }
}
