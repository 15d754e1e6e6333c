import type { Page } from 'playwright-core';
import { bundle } from '../src/server/bundle.ts';
import { percentile, sideBySide, type Figure } from './measure.ts';

const WARM_UP = 120;

/** `page` is blank. */
export async function benchFrames(page: Page): Promise<Figure[]> {
  await page.addScriptTag({ content: (await bundle('bench/frames-in-page.ts')).script });
  const inPage = <T>(call: string): Promise<T> => page.evaluate(call);
  const frame = async (name: string, withPixels: boolean): Promise<Figure> => {
    const times = await inPage<number[]>(`frameTimes(${WARM_UP + 1000}, ${withPixels})`);
    const value = percentile(times.slice(WARM_UP), 0.99);
    return {
      name,
      value,
      unit: 'ms',
      against: { name: '60 Hz frame', value: 1000 / 60 },
      most: withPixels ? 0.15 : 0.25,
    };
  };
  const cost = await sideBySide(5, {
    short: () => inPage('tickCost(200)'),
    long: () => inPage('tickCost(2000)'),
  });
  return [
    await frame('Tick and draw, 200 cells, 99th percentile', false),
    await frame('The same, rasterised with no GPU', true),
    {
      name: 'Tick, 2000 cells',
      value: cost.long,
      unit: 'µs',
      against: { name: '200 cells', value: cost.short },
      most: 10,
    },
  ];
}
