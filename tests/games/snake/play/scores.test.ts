import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ScoreBook, type ScoreStorage } from '../../../../src/snake/play/score-book.ts';
import { readScoreFile, tidyName, writeScores } from '../../../../src/snake/play/score-file.ts';

const FLAGS = ['eat-apple', 'high-scores'];
const fixture = readFileSync(`${import.meta.dirname}/fixtures/high-scores-v1.json`, 'utf8');
const IN_FIXTURE = [
  { name: 'Zoë', points: 31, when: 1767225600000, flags: FLAGS },
  { name: '<b>Player</b>', points: 12, when: 1767312000000, flags: FLAGS },
  { name: '蛇 🐍', points: 7, when: 1767398400000, flags: ['high-scores', 'traps'] },
];

const read = (text: string) => readScoreFile(Buffer.from(text));
const entry = (name: string, points: number, flags = FLAGS) => ({ name, points, when: 5, flags });
const names = (book: ScoreBook) => book.entries().map(({ name }) => name);

function makeStorage() {
  const data = new Map<string, string>();
  const state = { isFull: false };
  const storage: ScoreStorage = {
    get length() {
      return data.size;
    },
    key: (index) => [...data.keys()][index] ?? null,
    getItem: (key) => data.get(key) ?? null,
    removeItem: (key) => void data.delete(key),
    setItem(key, value) {
      if (state.isFull) throw new Error('QuotaExceededError');
      data.set(key, value);
    },
  };
  return { data, state, openTab: () => new ScoreBook(() => storage) };
}

describe('the score file', () => {
  test('version 1 is read', () => {
    expect(read(fixture)).toEqual(IN_FIXTURE);
  });

  test('what is saved reads back the same', () => {
    expect(read(writeScores(IN_FIXTURE))).toEqual(IN_FIXTURE);
    expect(read(writeScores([]))).toEqual([]);
  });

  test.each([
    ['a BOM and CRLF', Buffer.from(`\uFEFF${fixture.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${fixture}`, 'utf16le')],
    ['decomposed accents', Buffer.from(fixture.normalize('NFD'))],
  ])('saved with %s, it reads the same', (_, bytes) => {
    expect(readScoreFile(bytes)).toEqual(IN_FIXTURE);
  });

  test.each([
    ['empty', '', 'The file is empty.'],
    ['cut short', fixture.slice(0, 120), 'not valid JSON'],
    ['a saved game', '{ "version": 1, "ticks": 2 }', 'not a Snake Workshop high-score file'],
    ['a list', '[1, 2]', 'one JSON object'],
    ['newer', fixture.replace('"version": 1', '"version": 2, "more": 1'), 'newer Snake Workshop'],
    ['wrong in one score', fixture.replace('12', '"many"'), '"scores[1].points" is \'many\''],
    ['infinite', fixture.replace('31', '1e999'), '"scores[0].points" is Infinity'],
    ['too large', fixture.padEnd(1024 * 1024 + 1), 'limit of 1 MB'],
    ['too long', writeScores(Array(2001).fill(entry('A', 1))), 'The limit is 2000.'],
  ])('a file that is %s is refused', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('a name is one short line, and never empty', () => {
    expect(tidyName('  two\n\twords\u202e ')).toBe('two words');
    expect(tidyName('🐍'.repeat(30))).toBe('🐍'.repeat(20));
    expect(tidyName(' ')).toBe('Player');
  });
});

describe('the scores in the browser', () => {
  test('each set of flags has its own table, in whatever order they are named', () => {
    const book = makeStorage().openTab();
    expect(book.scoresFor(FLAGS)).toEqual([]);
    book.add(IN_FIXTURE);
    expect(book.scoresFor(FLAGS.toReversed()).map(({ points }) => points)).toEqual([31, 12]);
    expect(book.scoresFor(['high-scores'])).toEqual([]);
  });

  test('merging a file twice adds nothing the second time', () => {
    const book = makeStorage().openTab();
    expect([book.add(IN_FIXTURE), book.add(IN_FIXTURE)]).toEqual([3, 0]);
    expect(book.entries()).toEqual(IN_FIXTURE);
  });

  test("two tabs keep each other's scores", () => {
    const { openTab } = makeStorage();
    const [first, second] = [openTab(), openTab()];
    first.add([entry('Player', 3)]);
    second.add([entry('Player', 9)]);
    first.rename(entry('Player', 3), 'One');
    second.rename(entry('Player', 9), 'Two');
    expect(names(openTab())).toEqual(['Two', 'One']);
    expect(openTab().lastName).toBe('Two');
  });

  test('a hook that wrecks the list it is given changes nothing', () => {
    const book = makeStorage().openTab();
    book.add(IN_FIXTURE);
    const given = book.scoresFor(FLAGS);
    given[0].points = 0;
    given.length = 0;
    expect(book.entries()).toEqual(IN_FIXTURE);
  });

  test('a table keeps its best fifty, and takes nothing from another table', () => {
    const book = makeStorage().openTab();
    book.add([entry('Low', 1), entry('Other', 1, ['traps'])]);
    expect(book.add(Array.from({ length: 60 }, (_, index) => entry('Many', index + 2)))).toBe(50);
    expect(Math.min(...book.scoresFor(FLAGS).map(({ points }) => points))).toBe(12);
    expect(book.scoresFor(['traps'])).toHaveLength(1);
  });

  test('a damaged score is set aside, and the rest stay', () => {
    const { data, openTab } = makeStorage();
    openTab().add([entry('Hurt', 9), entry('Whole', 3)]);
    const [key] = data.keys();
    data.set(key, '{"form');
    const book = openTab();
    book.add([entry('Hurt', 9)]);
    expect(book.foundDamage).toBe(true);
    expect(names(book)).toEqual(['Hurt', 'Whole']);
    expect([...data].find(([, text]) => text === '{"form')?.[0]).toContain('set-aside');
  });

  test('damage that there is no room to set aside is left where it is', () => {
    const { data, state, openTab } = makeStorage();
    data.set('snake-workshop:score:x', '?');
    state.isFull = true;
    expect(openTab().entries()).toEqual([]);
    expect([...data]).toEqual([['snake-workshop:score:x', '?']]);
  });

  test('with full storage, old scores stay and new ones last for the visit', () => {
    const { state, openTab } = makeStorage();
    const book = openTab();
    book.add([entry('Old', 3), entry('Player', 2)]);
    state.isFull = true;
    book.add([entry('New', 9)]);
    book.rename(entry('Player', 2), 'Renamed');
    expect(names(book)).toEqual(['New', 'Old', 'Renamed']);
    expect(book.hasUnsaved).toBe(true);
    expect(names(openTab())).toEqual(['Old', 'Player']);
  });

  test('with blocked storage, scores last for the visit', () => {
    const book = new ScoreBook(() => {
      throw new Error('SecurityError');
    });
    book.add([entry(book.lastName, 9)]);
    book.rename(entry('Player', 9), 'Guest');
    expect([names(book), book.lastName, book.hasUnsaved]).toEqual([['Guest'], 'Guest', true]);
  });

  test('a score is there once, however it is renamed as storage fills and empties', () => {
    const renamings = fc.array(fc.tuple(fc.constantFrom('Player', 'A', 'Ad', 'Ada'), fc.boolean()));
    const staysOnce = fc.property(fc.boolean(), renamings, (isFullAtFirst, typed) => {
      const { state, openTab } = makeStorage();
      const book = openTab();
      let score = entry('Player', 9);
      let stored = isFullAtFirst ? [] : ['Player'];
      state.isFull = isFullAtFirst;
      book.add([score]);
      for (const [name, isFull] of typed) {
        state.isFull = isFull;
        if (!isFull && name !== score.name) stored = [name];
        score = book.rename(score, name);
        expect(names(book)).toEqual([name]);
        expect(names(openTab())).toEqual(stored);
      }
    });
    fc.assert(staysOnce, { seed: 1 });
  });
});
