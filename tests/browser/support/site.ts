import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startServer } from '../../support/server.ts';
import { makeWorkshop } from '../../support/workshop.ts';
import { launchChromium } from './browsers.ts';
import { fillingStorage } from './storage.ts';

function showAllTools(storage: Storage) {
  storage['snake-workshop:v1:tools'] ??= 'all';
}

/**
 * One scratch workshop and browser for a test file, and its page: from the server of `npm start`,
 * or as the one built file. An uncaught error fails its test.
 */
export function useSite(host: 'server' | 'file' = 'server', launch = launchChromium) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>> | undefined;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];
  const workshop = makeWorkshop();
  const url = (address = '') =>
    new URL(address, server?.url ?? pathToFileURL(workshop.pathOf('dist/workshop.html'))).href;

  async function visit(context: BrowserContext, address: string) {
    const page = await context.newPage();
    await page.goto(url(address));
    await page.locator('[data-board], .warm-up-board').first().waitFor();
    return page;
  }

  beforeAll(async () => {
    if (host === 'server') server = await startServer(workshop.root);
    else expect(await workshop.run(['build', 'workshop'])).toMatchObject({ code: 0 });
    browser = await launch();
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
    url,
    /**
     * Opens `?step=7`, or any full URL, as a new visitor who has "More tools" on, unless `isBeginner`.
     * `prepare` runs before the page loads.
     */
    async open(
      address: string,
      { isBeginner, ...options }: BrowserContextOptions & { isBeginner?: boolean } = {},
      prepare?: (context: BrowserContext) => Promise<unknown>,
    ) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      if (!isBeginner) await fillingStorage(context, showAllTools);
      await prepare?.(context);
      return visit(context, address);
    },
    /** Opens another tab of the same visitor's. */
    openBeside: (page: Page, address: string) => visit(page.context(), address),
    /** Stops the server, and starts it again on the same port after `meanwhile`. */
    async restart(meanwhile: () => Promise<unknown>) {
      await server!.stop();
      try {
        await meanwhile();
      } finally {
        server = await startServer(workshop.root, [], new URL(server!.url).port);
      }
    },
  };
}
