import type { Page } from 'playwright-core';

/** Everything in the window that can be clicked or reached by Tab, with its name and size. */
export function controlsInView(page: Page) {
  return page.evaluate(() => {
    const all =
      'a[href], button, input, select, textarea, summary, [tabindex="0"]:not([data-scrolls])';
    return [...document.querySelectorAll(all)].flatMap((control) => {
      const { top, bottom, width, height } = (
        control.closest('label') ?? control
      ).getBoundingClientRect();
      const isInView =
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.matches('.skip') &&
        bottom > 0 &&
        top < innerHeight;
      const name = control.getAttribute('aria-label') ?? control.textContent;
      return isInView ? [{ name, width, height }] : [];
    });
  });
}
