import { expect } from 'vitest';
import { typeIn } from '../authoring/support.ts';
import { launchChromium } from '../browser/support/chromium.ts';
import { startServer } from '../support/server.ts';

export async function succeed(cwd: string, line: string) {
  const { code, out } = await typeIn(cwd, line);
  expect(code, `${line}\n${out}`).toBe(0);
  return out;
}

/** Starts a copy that has no packages yet, and plays a game in it until the snake leaves the board. */
export async function startAndPlay(root: string) {
  const server = await startServer(root);
  try {
    expect(server.output()).toContain('Installing the packages');
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}?preset=classic&seed=1&width=8&height=8`);
      await page.locator('[data-board]').waitFor();
      await page.keyboard.press('ArrowUp');
      await page.keyboard.press('ArrowRight');
      await page.getByText('The snake left the board.').first().waitFor();
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
  }
}
