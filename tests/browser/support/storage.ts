// What the one file keeps in the browser.
import type { BrowserContext, Page } from 'playwright-core';
import { expect } from 'vitest';

export const withScript = (script: () => void) => (context: BrowserContext) =>
  context.addInitScript(script);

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
