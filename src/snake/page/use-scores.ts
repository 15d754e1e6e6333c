import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import type { Score } from '../page-hooks.ts';
import { ScoreBook } from '../play/score-book.ts';
import { readScoreFile, tidyFlags, type Entry } from '../play/score-file.ts';
import type { Stage } from './use-stage.ts';

/** One for the page, so that scores which storage refused outlast a change of flags. */
const book = new ScoreBook(() => localStorage);

export interface Scores {
  book: ScoreBook;
  /** The table, as `bestScores` gives it. */
  best: Score[];
  /** The high score that the game on the board ended with. */
  latest?: { entry: Entry; isNamed: boolean };
  name(this: void, name: string): void;
  /** Settles on the name that the latest score has now. */
  keepName(this: void): void;
  /** Merges a file's scores, and says what came of it. Throws if the file is refused. */
  merge(this: void, bytes: Uint8Array): string;
}

/** A high score is stored as the game ends, under the last name used, and renamed afterwards. */
export function useScores({ remote, readout, has }: Stage, flags: string[]): Scores | undefined {
  const [best, setBest] = useState<Score[]>([]);
  const [latest, setLatest] = useState<Scores['latest']>();
  const { game } = readout;
  const isOn = has.scores;
  const ended = game.status === 'playing' ? undefined : game;
  // A game that was already over is being shown again, after a playback.
  const isEntered = useRef(ended !== undefined);

  function refresh(): void {
    void remote.call('bestScores', book.scoresFor(flags)).then((table) => setBest(table ?? []));
  }

  useLayoutEffect(() => {
    if (!isOn) return undefined;
    refresh();
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [has]);

  useLayoutEffect(() => {
    setLatest(undefined);
    if (!ended) isEntered.current = false;
    if (!isOn || !ended || isEntered.current) return;
    const points = Math.max(0, ...ended.snakes.map(({ score }) => score));
    void remote.call('isHighScore', book.scoresFor(flags), points).then((isHigh) => {
      if (!isHigh) return;
      const entry = { name: book.lastName, points, when: Date.now(), flags: tidyFlags(flags) };
      book.add([entry]);
      setLatest({ entry, isNamed: false });
      refresh();
    });
  }, [ended === undefined]);

  function name(given: string): void {
    if (!latest) return;
    // Changed in place, as a second letter may come before the page is drawn again.
    latest.entry = book.rename(latest.entry, given);
    refresh();
  }

  const keepName = (): void => setLatest(latest && { ...latest, isNamed: true });

  function merge(bytes: Uint8Array): string {
    const entries = readScoreFile(bytes);
    const added = book.add(entries);
    refresh();
    const table = tidyFlags(flags).join();
    const others = entries.filter((entry) => entry.flags.join() !== table).length;
    const elsewhere = others > 0 ? ` It has ${others} for other sets of flags.` : '';
    return `Added ${added} of the file's ${plural(entries.length, 'score')}.${elsewhere}`;
  }

  return isOn ? { book, best, latest, name, keepName, merge } : undefined;
}
