import type { Page } from 'playwright-core';

export const VERDICT = ['.verdict', 'data-revision'];

/** Has the page note the time of the first frame after an attribute changes, and of each key. */
export function expectChange(page: Page, watched: string[]): Promise<void> {
  return page.evaluate(([selector, attribute]) => {
    const seen = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${attribute} of ${selector} did not change.`)), 20_000);
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(document.querySelector(selector) as Element, {
        attributeFilter: [attribute],
      });
    });
    Reflect.set(window, 'seen', seen);
    addEventListener('keydown', () => Reflect.set(window, 'keyAt', Date.now()), {
      capture: true,
      once: true,
    });
  }, watched);
}

export function timeOfChange(page: Page): Promise<number> {
  return page.evaluate(() => Reflect.get(window, 'seen') as Promise<number>);
}

/** From a key until the frame after an attribute has changed. */
export async function timeKey(page: Page, key: string, watched: string[]): Promise<number> {
  await expectChange(page, watched);
  await page.keyboard.press(key);
  return (await timeOfChange(page)) - (await page.evaluate<number>('keyAt'));
}
