import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { PAUSE_MS } from '../src/browser/pauses.ts';
import { pastEdge, WRAPS } from '../tests/support/step7.ts';
import { solutionText } from '../tests/support/workshop.ts';
import type { Baseline } from './baseline.ts';
import { timeKey, VERDICT } from './in-page.ts';
import { sideBySide, timeCommand, type Figure, type Workshop } from './measure.ts';
import { benchStoredHistory } from './stored-history.ts';

const FILE = 'dist/workshop.html';
const VALUES = ['.values', 'data-length'];
const CAUSE = ['.verdict', 'data-cause'];
const BOARD = ['[data-board]', 'aria-label'];

/** How many times slower the page's processor is made, to stand for a cheap Chromebook. */
const SLOWDOWN = 4;
/** In baseline cold runs. */
const MOST_TO_OPEN = 0.7;

/** Opens the file in a new profile, and puts `text` in its editor. */
type Open = (query: string, text: string, slowdown?: number) => Promise<Page>;

async function timeOpening(open: Open, slowdown?: number): Promise<number> {
  const began = performance.now();
  const page = await open('step=7', '// typed', slowdown);
  const ms = performance.now() - began;
  await page.close();
  return ms;
}

/** The last key makes the answer wrong and right by turns. */
async function benchTyping(open: Open, baseline: Baseline): Promise<Figure[]> {
  const page = await open(
    'step=7',
    pastEdge(`if (cell.x === -1) return { x: 0, y: 0 };\n${WRAPS}`),
  );
  const watch = await baseline.watch();
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', ...Array<string>(17).fill('ArrowRight')])
    await page.keyboard.press(key);
  async function twoKeys(): Promise<number> {
    let total = 0;
    for (const key of ['9', 'Backspace']) {
      await sleep(800);
      total += (await timeKey(page, key, VERDICT)) - PAUSE_MS.check;
    }
    return total / 2;
  }
  /** There are values only while the answer is wrong. */
  async function toValues(): Promise<number> {
    await sleep(800);
    await page.keyboard.press('9');
    await sleep(800);
    return (await timeKey(page, 'Backspace', VALUES)) - PAUSE_MS.check;
  }
  await sleep(3000);
  const ms = await sideBySide(9, {
    baseline: () => watch.save(),
    typing: twoKeys,
    values: toValues,
  }).finally(() => watch.stop());
  await page.close();
  const against = { name: 'baseline watch mode', value: ms.baseline };
  return [
    {
      name: 'End of the typing pause to verdict',
      value: ms.typing,
      unit: 'ms',
      against,
      most: 0.1,
    },
    { name: 'End of the typing pause to values', value: ms.values, unit: 'ms', against, most: 0.2 },
  ];
}

/** The last key turns `==` into `=`. The slips above that line are tried first, and do not help. */
async function benchAdvice(open: Open, baseline: Baseline): Promise<Figure> {
  const body = `game.level + 1;\nif (cell.x == 99) return cell;\n${WRAPS}`;
  const page = await open('step=7', pastEdge(body));
  const watch = await baseline.watch();
  const right = Array<string>(13).fill('ArrowRight');
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', ...right])
    await page.keyboard.press(key);
  async function toAdvice(): Promise<number> {
    await sleep(800);
    const ms = (await timeKey(page, 'Backspace', CAUSE)) - PAUSE_MS.check;
    await page.keyboard.press('=');
    await sleep(800);
    return ms;
  }
  await sleep(3000);
  const ms = await sideBySide(9, { baseline: () => watch.save(), advice: toAdvice }).finally(() =>
    watch.stop(),
  );
  await page.close();
  const against = { name: 'baseline watch mode', value: ms.baseline };
  return {
    name: 'End of the typing pause to tried advice',
    value: ms.advice,
    unit: 'ms',
    against,
    most: 0.5,
  };
}

/** With `instant-moves` a key moves the snake at once. Solutions play in the page, and a student's code in a Worker. */
async function benchKeys(open: Open): Promise<Figure> {
  async function meanOn(query: string): Promise<number> {
    const page = await open(`step=19&wraparound&self-kill=off&${query}`, solutionText('step19'));
    await sleep(4000);
    await page.getByRole('button', { name: 'Slow motion' }).click();
    let total = 0;
    for (let count = 0; count < 100; count++) {
      await sleep(30 + (count % 17));
      total += await timeKey(page, count % 2 ? 'ArrowRight' : 'ArrowUp', BOARD);
    }
    await page.close();
    return total / 100;
  }
  const [inPage, inWorker] = [await meanOn('code=solutions'), await meanOn('')];
  const against = { name: 'with no Worker, plus a frame', value: inPage + 1000 / 60 };
  return {
    name: 'Key to frame, through the Worker',
    value: inWorker,
    unit: 'ms',
    against,
    most: 1,
  };
}

export async function benchOneFile(
  workshop: Workshop,
  browser: Browser,
  baseline: Baseline,
): Promise<Figure[]> {
  await timeCommand('npm run build -- workshop', workshop.root);
  const bytes = workshop.bytesOf(FILE);
  const size = (name: string, { length }: Uint8Array, budget: number): Figure => ({
    name,
    value: length / 1e6,
    unit: 'MB',
    against: { name: 'budget', value: budget },
    most: 1,
  });
  const open: Open = async (query, text, slowdown) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    if (slowdown) {
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    }
    await page.goto(`${pathToFileURL(workshop.pathOf(FILE)).href}?${query}`);
    await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
    return page;
  };
  const ms = await sideBySide(5, {
    baseline: () => baseline.coldRun(),
    opening: () => timeOpening(open),
    slowed: () => timeOpening(open, SLOWDOWN),
  });
  const cold = { name: 'baseline cold run', value: ms.baseline };
  return [
    size('The one-file workshop', bytes, 4.5),
    size('The same, gzipped', gzipSync(bytes), 2),
    {
      name: 'Opening it to a usable editor',
      value: ms.opening,
      unit: 'ms',
      against: cold,
      most: MOST_TO_OPEN,
    },
    {
      name: 'The same, with the CPU slowed four times',
      value: ms.slowed,
      unit: 'ms',
      against: cold,
      most: MOST_TO_OPEN * SLOWDOWN,
    },
    await benchStoredHistory(pathToFileURL(workshop.pathOf(FILE)).href, workshop.scratch),
    ...(await benchTyping(open, baseline)),
    await benchAdvice(open, baseline),
    await benchKeys(open),
  ];
}
