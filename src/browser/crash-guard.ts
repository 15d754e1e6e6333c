// A Worker has no limit on its memory, so a student's file can crash the whole tab. So a note is stored
// before a file runs, and removed afterwards. A note that a dead tab has left is the sign of a crash.
import { sleep } from '../base/sleep.ts';
import type { Work } from '../course/work.ts';
import { Database } from './database.ts';
import { LocalTexts } from './local-texts.ts';

interface Note {
  /** When the run began. */
  time: number;
  /** True if the file had already been given the benefit of the doubt. */
  isSecondTry: boolean;
}

const LOCK = 'snake-workshop:tab:';
/** A tab that is alive has stopped any run by then. */
const LONGEST_RUN_MS = 6000;

export class CrashGuard {
  private readonly course: string;
  /** Each note is named `TAB:ID`. They are in localStorage, which alone can be cleared as a page closes. */
  private readonly notes: LocalTexts;
  private readonly database = new Database();
  private readonly tab = Math.random().toString(36).slice(2);
  /** How many runs of each piece of work this tab has under way. */
  private readonly running = new Map<string, number>();
  private readonly secondTries = new Set<string>();

  /** `onChange` is called when another tab adds or removes a note. */
  constructor(course: string, onChange: () => void) {
    this.course = course;
    this.notes = new LocalTexts('running', course);
    this.notes.watch(onChange);
    addEventListener('pagehide', () => {
      for (const id of this.running.keys()) this.notes.set(`${this.tab}:${id}`);
      this.database.abortAll();
    });
    // The browser lets go of a tab's lock when the tab dies. Plain HTTP and some frames have no locks.
    navigator.locks?.request(LOCK + this.tab, () => new Promise(() => {})).catch(() => {});
  }

  /**
   * True if a tab died while this work ran, and the student has not yet asked for it to run again.
   * The whole browser may have been killed, so code for which `hasRunWell` is true gets a second try.
   */
  async suspects(work: Work, hasRunWell: () => Promise<boolean>): Promise<boolean> {
    const notes = await this.notesOfDeadTabs(work);
    if (notes.length === 0) return false;
    if (notes.some(({ isSecondTry }) => isSecondTry) || !(await hasRunWell())) return true;
    this.pardon(work);
    this.secondTries.add(work.id);
    return false;
  }

  pardon(work: Work): void {
    for (const name of this.othersNotes(work)) this.notes.set(name);
  }

  async around<T>(ids: string[], run: () => Promise<T>): Promise<T> {
    for (const id of ids) {
      const note: Note = { time: Date.now(), isSecondTry: this.secondTries.has(id) };
      this.running.set(id, (this.running.get(id) ?? 0) + 1);
      this.notes.set(`${this.tab}:${id}`, JSON.stringify(note));
    }
    try {
      return await run();
    } finally {
      for (const id of ids) this.end(id);
    }
  }

  private end(id: string): void {
    const runs = (this.running.get(id) ?? 1) - 1;
    if (runs > 0) return void this.running.set(id, runs);
    this.running.delete(id);
    this.notes.set(`${this.tab}:${id}`);
    // A killed browser forgets up to a minute of localStorage, and so brings back notes that were removed.
    const time = Date.now();
    this.database
      .begin(['ran'], 'readwrite')
      .then(({ store }) => store.put(time, [this.course, id]))
      .catch(() => {});
  }

  private othersNotes({ id }: Work): string[] {
    return this.notes.names().filter((it) => it.endsWith(`:${id}`) && it !== `${this.tab}:${id}`);
  }

  private async notesOfDeadTabs(work: Work): Promise<Note[]> {
    const names = this.othersNotes(work);
    if (names.length === 0) return [];
    const [locks, endedAt = 0] = await Promise.all([
      navigator.locks?.query().catch(() => undefined),
      this.database
        .begin(['ran'], 'readonly')
        .then(({ store }) => store.get([this.course, work.id]))
        .catch(() => 0),
    ]);
    const found: Note[] = [];
    for (const name of names) {
      const note = JSON.parse(this.notes.get(name) ?? 'null') as Note | null;
      if (!note || locks?.held?.some((it) => it.name === LOCK + name.split(':')[0])) continue;
      if (note.time < endedAt) this.notes.set(name);
      else if (locks || (await this.outlastsAnyRun(name, note))) found.push(note);
    }
    return found;
  }

  /** Without locks, the only sign that a note's tab is alive is that the note soon changes or goes. */
  private async outlastsAnyRun(name: string, { time }: Note): Promise<boolean> {
    const [text, end] = [this.notes.get(name), Math.min(time, Date.now()) + LONGEST_RUN_MS];
    while (this.notes.get(name) === text && Date.now() < end) await sleep(50);
    return this.notes.get(name) === text;
  }
}
