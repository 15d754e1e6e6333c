import { afterAll, expect, test, vi } from 'vitest';
import { textIn } from '../../src/workspace/store.ts';
import { close, FILE, oneFile } from './hosts.ts';

afterAll(() => void vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

test('a page that is left ends its transaction, which Safari would freeze, and the next page writes the edit', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const host = oneFile();
  const tab = await host.openTab();
  await tab.send();
  const begin = vi.spyOn(IDBDatabase.prototype, 'transaction');
  tab.write(FILE, '// the last key');
  while (begin.mock.results.length === 0) await Promise.resolve();
  const transaction = begin.mock.results[0].value;
  const ending = new Promise((done) => {
    for (const type of ['abort', 'complete']) transaction.addEventListener(type, () => done(type));
  });
  close(tab);
  expect(await ending).toBe('abort');

  await (await host.openTab()).send();
  expect(Object.keys(localStorage)).toEqual([]);
  expect(textIn(await host.openTab(), FILE)).toBe('// the last key');
});

test('a write that gets no answer is reported, and what is typed meanwhile outlasts a crash', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const host = oneFile();
  const tab = await host.openTab();
  await tab.send();
  tab.deliver = () => new Promise(() => {});
  tab.write(FILE, '// first');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(tab.trouble.value).toContain('Saving is stuck');
  tab.write(FILE, '// second');
  await (await host.openTab()).send();
  expect(textIn(await host.openTab(), FILE)).toBe('// second');
});
