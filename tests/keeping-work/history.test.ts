import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resetExercise } from '../../src/workspace/backups.ts';
import { THINNING } from '../../src/workspace/history-files.ts';
import {
  historyFilesIn,
  keepVersion,
  lastThatPassed,
  versionsAmong,
  versionsOfTyping,
} from '../../src/workspace/history.ts';
import { FILE, folderInMemory, step7 } from './hosts.ts';

let folder: ReturnType<typeof folderInMemory>;
beforeEach(() => {
  folder = folderInMemory();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => void vi.useRealTimers());

const versions = () => versionsAmong(historyFilesIn(folder, step7), step7);
const texts = () => versions().map(({ text }) => text);
const waitMinutes = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

test('typing is kept before the first edit, every three minutes, and before a large cut', () => {
  const onEdit = versionsOfTyping(folder);
  for (let minute = 0; minute < 8; minute++, waitMinutes(1))
    onEdit(step7, `// ${minute}`, `// ${minute + 1}`);
  onEdit(step7, '// long'.repeat(20), '// l');
  expect(texts()).toEqual(['// 0', '// 3', '// 6', '// long'.repeat(20)]);
});

test('thinning leaves the limit, the first, the newest, the last that passed and every backup', () => {
  folder.write('.backups/v1/snake/07-wraparound/001.ts', '// from a release');
  keepVersion(folder, step7, 'passed', '// passed');
  for (let count = 0; count < 200; count++, waitMinutes(3)) {
    keepVersion(folder, step7, 'typing', `// typed ${count}`);
    if (count % 5 > 0) continue;
    folder.write(FILE, `// replaced ${count}`);
    resetExercise(folder, step7);
  }
  const typed = texts().filter((it) => it.includes('typed'));
  expect(typed).toHaveLength(THINNING.most);
  expect([typed[0], typed.at(-THINNING.newest)]).toEqual(['// typed 0', '// typed 190']);
  expect(texts().filter((it) => it.includes('replaced'))).toHaveLength(40);
  expect(texts()[0]).toBe('// from a release');
  expect(lastThatPassed(versions())?.text).toBe('// passed');
});

test('the last that passed is known and kept, even when the clock is put back', () => {
  for (let count = 0; count < 40; count++, waitMinutes(-60))
    keepVersion(folder, step7, 'passed', `// ${count}`);
  expect(versions()).toHaveLength(THINNING.most);
  expect(lastThatPassed(versions())?.text).toBe('// 39');
});
