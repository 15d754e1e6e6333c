import { readdirSync, statSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { downloadFolders } from './browsers.ts';

const textOf = (page: Page, selector: string) =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n'));

export const verdict = (page: Page) => textOf(page, '.verdict');
export const game = (page: Page) => textOf(page, '.arena');
export const values = (page: Page) => textOf(page, '.beside');
export const code = (page: Page) =>
  expect.poll(() =>
    page.locator('.cm-content').evaluate((box) => {
      const copy = box.cloneNode(true) as Element;
      for (const note of copy.querySelectorAll('.beside')) note.remove();
      return [...copy.children].map((line) => line.textContent).join('\n');
    }),
  );
export const alerts = (page: Page) => textOf(page, '[role=alert]');
export const notices = (page: Page) => textOf(page, '.messages');
export const report = (page: Page) => textOf(page, '.report');
export const editor = (page: Page) => page.getByRole('textbox', { name: 'Your code' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const click = (page: Page, name: string) => button(page, name).click();

/** Waits until the page has no code under test, in TypeScript, or on its way into the game. */
export async function settled(page: Page) {
  const isBusy = () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)));
      return Object.keys(localStorage).some((key) => key.includes(':running:'));
    });
  await expect.poll(isBusy).toBe(false);
}

/** Puts text in the editor in place of all that it holds, as a paste would. */
export async function paste(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await editor(page).evaluate((box, pasted) => {
    const clipboardData = { getData: () => pasted };
    box.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
  }, text);
}

/** Types, key by key, in place of a starter's `todo();`. */
export async function typeAtTodo(page: Page, text: string) {
  await editor(page).focus();
  for (const _ of 'todo();') await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
}

export async function goToStep(page: Page, title: RegExp) {
  await page.locator('.steps summary').click();
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name: title }).click();
}

export async function downloadBy(page: Page, name: string) {
  const folder = downloadFolders.get(page.context().browser());
  if (folder) {
    await click(page, name);
    const finished = () =>
      readdirSync(folder).filter((it) => statSync(path.join(folder, it)).size > 0);
    await expect.poll(finished).toEqual([expect.not.stringMatching(/\.part$/)]);
    const [found] = finished();
    const bytes = await readFile(path.join(folder, found));
    // The next download must find the folder empty.
    await rm(path.join(folder, found));
    return { name: found, bytes };
  }
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function handIn(page: Page, name: string) {
  await click(page, 'Save or hand in');
  await page.getByLabel('Your name').fill(name);
  const file = await downloadBy(page, 'Download my work');
  await click(page, 'Close');
  return file;
}

export async function startAgain(page: Page) {
  await click(page, 'History');
  await click(page, 'Start again');
}

/** Brings back the version that History opens on: the newest that differs from the file. */
export async function bringBack(page: Page) {
  await click(page, 'History');
  await click(page, 'Bring this version back');
}

export function openWork(page: Page, bytes: Uint8Array) {
  const file = { name: 'work.zip', mimeType: 'application/zip', buffer: Buffer.from(bytes) };
  return page.locator('.top-bar input[type=file]').setInputFiles(file);
}

export const warnsOnClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
