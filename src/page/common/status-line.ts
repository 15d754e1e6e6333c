import { Signal } from '../../browser/signal.ts';

/** The page's one line about what has just been done, or refused. */
export class StatusLine extends Signal {
  words = '';

  say(words = ''): void {
    this.words = words;
    this.tell();
  }

  /** Says what an action returns, or why it failed. */
  on(action: () => string): void {
    try {
      this.say(action());
    } catch (error) {
      this.say((error as Error).message);
    }
  }
}
