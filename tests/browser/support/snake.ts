import { readFile } from 'node:fs/promises';
import type { BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { useSite } from './site.ts';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** A page of Snake whose time passes only when the test says so, however busy the machine is. */
export function snakeIn(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const pass = (ms: number) => page.clock.runFor(ms);
  return {
    page,
    button,
    pass,
    /** Presses keys within one frame, and then lets one frame pass. */
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
      await pass(20);
    },
    async click(name: string) {
      await button(name).click();
      await pass(20);
    },
    heads: async () =>
      (await page.locator('[data-board]').getAttribute('aria-label'))?.split('Head at ')[1],
    hud: async () => (await page.locator('.snake-figures').textContent())?.trim(),
    card: () => page.locator('.snake-card').textContent(),
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFile(await file.path(), 'utf8');
    },
    async upload(label: string, text: string) {
      const file = { name: 'chosen.json', mimeType: 'application/json', buffer: Buffer.from(text) };
      await page.getByLabel(label).setInputFiles(file);
    },
  };
}

export type SnakePage = ReturnType<typeof snakeIn>;

export async function openSnake(
  site: ReturnType<typeof useSite>,
  address: string,
  options?: BrowserContextOptions,
  script?: () => void,
) {
  const prepare = async (context: BrowserContext) => {
    await context.clock.install({ time: 0 });
    if (script) await context.addInitScript(script);
  };
  const page = await site.open(address, options, prepare);
  await page.clock.pauseAt(3_600_000);
  await page.clock.runFor(200);
  return snakeIn(page);
}

/** Opens an address again, in the same tab or in a second one. */
export async function revisit(page: Page, address: string) {
  await page.goto(address);
  const boards = () => page.clock.runFor(50).then(() => page.locator('[data-board]').count());
  await expect.poll(boards).toBe(1);
  await page.clock.runFor(200);
  return snakeIn(page);
}

/** Opens a menu with the mouse, and closes it with nothing chosen. */
export async function closeUnchanged(menu: Locator) {
  await menu.click();
  await menu.page().keyboard.press('Escape');
}
