// A beginner's way from the first screen to step 5, with only a keyboard and with only a finger.
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { catalogueWith } from '../../src/course/catalogue.ts';
import { pathThrough } from '../../src/course/path.ts';
import { parseSettings } from '../../src/course/settings.ts';
import { withoutMarkers } from '../../src/course/starter.ts';
import { mixedUp } from '../../src/kinds/warm-up/lines.ts';
import { aroundBlank } from '../../src/kinds/warm-up/text.ts';
import { warmUps } from '../../src/kinds/warm-up/warm-ups.ts';
import { solutionText } from '../support/workshop.ts';
import { useSite } from './support/site.ts';
import { editor } from './support/workbench.ts';

const site = useSite('file');
const whole = pathThrough(catalogueWith(warmUps()), parseSettings());
const PATH = whole.slice(0, whole.findIndex(({ id }) => id === 'step5') + 1);

/** What a student who has understood each prediction chooses. */
const PREDICTIONS = {
  name: "'blue'",
  if: /^x 3, y 1/,
  'predict-add': '8',
  'predict-cell': 'x 4, y 1',
};

const isFocused = (target) => target.evaluate((it) => it === document.activeElement);

function byKeyboard(page) {
  async function tabTo(isThere) {
    for (let presses = 0; !(await isThere()); presses++) {
      expect(presses, 'Tab never reaches it').toBeLessThan(60);
      if (await page.locator('.cm-focused').count()) await page.keyboard.press('Escape');
      await page.keyboard.press('Tab');
    }
  }
  return {
    async press(target) {
      await tabTo(() => isFocused(target));
      await page.keyboard.press('Enter');
    },
    async choose(radio) {
      await tabTo(() => page.evaluate(() => document.activeElement.matches('[type=radio]')));
      while (!(await isFocused(radio))) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Space');
    },
    /** Returns what stands between the blank and the cursor, which starts at the blank's end. */
    async enterEditor() {
      await tabTo(() => isFocused(editor(page)));
      return '';
    },
  };
}

function byTouch(page) {
  return {
    press: (target) => target.tap(),
    choose: (radio) => radio.tap(),
    /** A tap to the right of a line puts the cursor at its end. */
    async enterEditor(warmUp) {
      const { above = '', below = '' } = warmUp ? aroundBlank(warmUp) : {};
      const line = page.locator('.cm-line').nth(above.split('\n').length - 1);
      await line.tap({ position: { x: (await line.boundingBox()).width - 8, y: 8 } });
      return below.split('\n')[0];
    },
  };
}

async function doWarmUp(page, hands, { name, warmUp }) {
  const button = (label) => page.getByRole('button', { name: label, exact: true });
  if (warmUp.predict) {
    await hands.choose(page.getByRole('radio', { name: PREDICTIONS[name], exact: true }));
    await hands.press(button('Run it'));
  } else if (warmUp.order) {
    const lines = mixedUp(warmUp.order);
    for (const [place, line] of warmUp.order.entries()) {
      for (let at = lines.indexOf(line); at > place; at--) {
        await hands.press(button(`Move up: ${line}`));
        [lines[at - 1], lines[at]] = [lines[at], lines[at - 1]];
      }
    }
  } else {
    const rest = await hands.enterEditor(warmUp);
    for (const _ of warmUp.write.begins + rest) await page.keyboard.press('Backspace');
    await page.keyboard.type(warmUp.write.right[0].replaceAll(/\n +/g, '\n') + rest);
  }
}

async function doStep(page, hands, { id }) {
  await hands.enterEditor();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(withoutMarkers(solutionText(id)).replace('Welcome', 'Hello'));
}

async function axeFindings(page) {
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test.each([
  ['keyboard', byKeyboard, { viewport: { width: 1366, height: 650 } }],
  [
    'touch',
    byTouch,
    { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true, colorScheme: 'dark' },
  ],
])(
  'by %s alone, and axe finds nothing',
  async (_, handsOn, device) => {
    const page = await site.open('', { ...device, isBeginner: true, reducedMotion: 'reduce' });
    await page.evaluate(axe.source);
    const hands = handsOn(page);
    const next = page.getByRole('link', { name: /^Next/ });

    for (const work of PATH) {
      await page.getByRole('heading', { name: work.feature.title, level: 2 }).waitFor();
      expect(new URL(page.url()).search).toBe(`?step=${work.urlName}`);
      await page.locator('main [data-revision]').waitFor({ state: 'attached' });
      expect(await page.locator('main').innerText()).not.toMatch(/Passed!|It works!|failed/);
      await (work.warmUp ? doWarmUp : doStep)(page, hands, work);
      await page.locator('main .passed[data-revision]').waitFor();
      expect(await axeFindings(page), work.urlName).toEqual([]);
      await hands.press(next);
    }
    expect(await page.getByRole('navigation', { name: 'Steps' }).innerText()).toMatch(
      /5 of \d+ done/,
    );
  },
  400_000,
);
