import type { Page } from 'playwright-core';
import { bundle } from '../src/server/bundle.ts';
import type { FrameTimes } from './frames-in-page.ts';
import { percentile, sideBySide, type Figure } from './measure.ts';

const WARM_UP = 120;

/** `page` is blank. */
export async function benchFrames(page: Page): Promise<Figure[]> {
  await page.addScriptTag({ content: (await bundle('bench/frames-in-page.ts')).script });
  const inPage = <T>(call: string): Promise<T> => page.evaluate(call);
  const frames = (withPixels: boolean): Promise<FrameTimes> =>
    inPage(`frameTimes(${WARM_UP + 1000}, ${withPixels})`);
  const slowest = (times: number[]): number => percentile(times.slice(WARM_UP), 0.99);
  const cost = await sideBySide(5, {
    short: () => inPage('tickCost(200)'),
    long: () => inPage('tickCost(2000)'),
  });
  const drawn = await frames(false);
  const rasterised = await frames(true);
  return [
    {
      name: 'Tick and draw, 200 cells, 99th percentile',
      value: slowest(drawn.game),
      unit: 'ms',
      against: { name: '60 Hz frame', value: 1000 / 60 },
      most: 0.25,
    },
    {
      name: 'The same, rasterised with no GPU',
      value: slowest(rasterised.game),
      unit: 'ms',
      against: { name: 'an empty frame', value: slowest(rasterised.empty) },
      most: 2,
    },
    {
      name: 'Tick, 2000 cells',
      value: cost.long,
      unit: 'µs',
      against: { name: '200 cells', value: cost.short },
      most: 10,
    },
  ];
}
