// A Worker has no limit on its memory, so a student's file can crash the whole tab. So the file's
// text is stored before it runs, and removed afterwards. Text that is still stored when the page
// next opens was running when the tab crashed.
import type { Work } from '../course/work.ts';
import { LocalTexts } from './local-texts.ts';

export class CrashGuard {
  private readonly texts: LocalTexts;
  /** How many runs of each step this tab has under way. */
  private readonly running = new Map<string, number>();

  /** `onChange` is called when another tab adds or removes a note. */
  constructor(course: string, onChange: () => void) {
    this.texts = new LocalTexts('running', course);
    this.texts.watch(onChange);
    addEventListener('pagehide', () => {
      for (const [id, runs] of this.running) if (runs > 0) this.texts.set(id);
    });
  }

  /** True if this text was last begun, and never seen to end. */
  suspects({ id }: Work, text: string): boolean {
    return !this.running.get(id) && this.texts.get(id) === text;
  }

  pardon({ id }: Work): void {
    this.texts.set(id);
  }

  async around<T>(files: { id: string; text: string }[], run: () => Promise<T>): Promise<T> {
    for (const { id, text } of files) {
      this.count(id, 1);
      this.texts.set(id, text);
    }
    try {
      return await run();
    } finally {
      for (const { id } of files) if (this.count(id, -1) === 0) this.texts.set(id);
    }
  }

  private count(id: string, change: number): number {
    const runs = (this.running.get(id) ?? 0) + change;
    this.running.set(id, runs);
    return runs;
  }
}
