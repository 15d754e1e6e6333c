import { decodeText } from '../base/text.ts';
import { bytesOf, PageStore } from './page-store.ts';
import { LocalTexts } from './local-texts.ts';

const troubleWith = (storage: string): string =>
  `This browser's storage is ${storage}, so your work is not being kept. ` +
  'Download it with "Save or hand in" before you close this page.';

/** Work that is kept in the browser. Only what differs from the course's own files is stored. */
export class LocalStore extends PageStore {
  readonly place = 'in this browser';
  private readonly texts: LocalTexts;
  /** What is stored, as this tab last saw it. */
  private readonly seen = new Map<string, string | undefined>();
  /** In the order written, so that no file is replaced before its backup is stored. */
  private readonly unkept = new Map<string, string>();

  constructor(course: string, given: Record<string, string>) {
    super(given);
    this.texts = new LocalTexts('work', course);
    this.catchUp();
  }

  get isBehind(): boolean {
    return this.unkept.size > 0;
  }

  /** Finds out whether the storage works, and follows other tabs from now on. */
  open(): this {
    const obstacle = this.texts.set('trial', 'trial');
    this.texts.set('trial');
    this.setTrouble(obstacle && troubleWith(obstacle));
    this.texts.watch(() => this.catchUp());
    return this;
  }

  /** Removes all of this course's work from the browser, backups too. */
  clear(): void {
    this.unkept.clear();
    for (const file of this.texts.names()) this.texts.set(file);
  }

  protected ownFile(file: string): Uint8Array | undefined {
    const text = this.unkept.get(file) ?? this.seen.get(file);
    return text === undefined ? undefined : bytesOf(text);
  }

  protected ownNames(): string[] {
    return [...this.texts.names(), ...this.unkept.keys()];
  }

  protected keep(file: string, content: Uint8Array): void {
    const [text, stored] = [decodeText(content), this.texts.get(file)];
    // A tab that was asleep has not yet heard what another did.
    if (stored !== this.seen.get(file) && stored !== undefined && stored !== text) {
      this.seen.set(file, stored);
      this.clash(file, { here: content, other: bytesOf(stored), holds: 'here' });
    }
    this.unkept.delete(file);
    this.unkept.set(file, text);
    this.flush();
  }

  private flush(): void {
    for (const [file, text] of this.unkept) {
      const stored = text === this.given[file] ? undefined : text;
      const obstacle = this.texts.set(file, stored);
      if (obstacle) return this.setTrouble(troubleWith(obstacle));
      this.seen.set(file, stored);
      this.unkept.delete(file);
    }
    this.setTrouble();
  }

  private catchUp(): void {
    for (const file of new Set([...this.seen.keys(), ...this.texts.names()])) {
      const stored = this.texts.get(file);
      // With an edit of this tab's waiting, the difference is found when that is stored.
      if (stored === this.seen.get(file) || this.unkept.has(file)) continue;
      this.seen.set(file, stored);
      this.changed(file);
    }
  }
}
