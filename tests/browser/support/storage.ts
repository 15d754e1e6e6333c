// What the one file keeps in the browser.
import type { BrowserContext, Page } from 'playwright-core';
import { expect } from 'vitest';

export const withScript = (script: () => void) => (context: BrowserContext) =>
  context.addInitScript(script);

/**
 * Runs `fill` when each page first asks for its localStorage. Chromium sometimes gives a page from a file
 * a storage that is never kept, if it is asked for in the page's first milliseconds, as by an init script.
 */
export function fillingStorage<Given>(
  context: BrowserContext,
  fill: (storage: Storage, given: Given) => void,
  given?: Given,
) {
  return context.addInitScript(`{
    const before = Object.getOwnPropertyDescriptor(window, 'localStorage');
    if (before?.get) Object.defineProperty(window, 'localStorage', {
      configurable: true,
      get() {
        Object.defineProperty(window, 'localStorage', before);
        (${String(fill)})(localStorage, ${JSON.stringify(given)});
        return localStorage;
      },
    });
  }`);
}

/** The texts in a table of the page's IndexedDB, by path. */
export const storedIn = (page: Page, table: 'files' | 'history') =>
  page.evaluate(async (name) => {
    const resultOf = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await resultOf(indexedDB.open('snake-workshop'));
    const store = database.transaction(name).objectStore(name);
    const [keys, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    database.close();
    const texts = contents.map((it) => new TextDecoder().decode(it));
    return Object.fromEntries(keys.map(([, file], index) => [file, texts[index]]));
  }, table);

export const savedLine = (page: Page) =>
  expect.poll(() => page.locator('.saved-line').textContent());

/** Waits until the page says that the last edit has been kept. */
export const saved = (page: Page) => savedLine(page).toMatch(/^Saved/);
