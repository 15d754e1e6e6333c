import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startServer } from '../../support/server.ts';
import { makeWorkshop } from '../../support/workshop.ts';
import { launchChromium } from './chromium.ts';

/** One scratch workshop, server and browser for a test file. An uncaught error fails its test. */
export function useSite() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];
  const workshop = makeWorkshop();

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startServer(workshop.root)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    await workshop.remove();
  });

  return {
    workshop,
    url: (address = '') => new URL(address, server.url).href,
    /** Opens `?step=7`, or any full URL, as a new visitor. `prepare` runs before the page loads. */
    async open(
      address: string,
      options: BrowserContextOptions = {},
      prepare?: (context: BrowserContext) => Promise<unknown>,
    ) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(new URL(address, server.url).href);
      await page.locator('[data-board]').waitFor();
      return page;
    },
  };
}
