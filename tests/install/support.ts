import { expect } from 'vitest';
import { typeIn } from '../authoring/support.ts';
import { launchChromium } from '../browser/support/browsers.ts';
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
      const steerAndRead = async () => {
        for (const key of ['ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
        return page.locator('body').innerText();
      };
      await expect.poll(steerAndRead, { timeout: 60_000 }).toContain('The snake left the board.');
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
  }
}
