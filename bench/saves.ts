import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../tests/support/step7.ts';
import type { Baseline } from './baseline.ts';
import { expectChange, timeOfChange, VERDICT } from './in-page.ts';
import { memoryOf, sideBySide, type Figure, type Workshop } from './measure.ts';

const CODE = ['.arena', 'data-code'];

/** `page` shows step 7. Its saves are right and wrong by turns. */
export async function benchSaves(
  workshop: Workshop,
  page: Page,
  serverPid: number | undefined,
  baseline: Baseline,
): Promise<Figure[]> {
  let saves = 0;
  async function save(watched: string[]): Promise<number> {
    await expectChange(page, watched);
    const began = Date.now();
    workshop.write('step7', pastEdge(`${++saves % 2 ? WRAPS : WRAPS_ONE_WAY} // save ${saves}`));
    return (await timeOfChange(page)) - began;
  }
  const twoSaves = (watched: string[]) => async (): Promise<number> => {
    let total = 0;
    for (let count = 0; count < 2; count++) {
      total += await save(watched);
      // Long enough for the type check after a failure to finish.
      await sleep(800);
    }
    return total / 2;
  };
  const memoryAfter = async (count: number): Promise<number> => {
    while (saves < count) await save(VERDICT);
    await sleep(2000);
    return memoryOf(serverPid);
  };

  const watch = await baseline.watch();
  const ms = await sideBySide(9, {
    baseline: () => watch.save(),
    verdict: twoSaves(VERDICT),
    code: twoSaves(CODE),
  }).finally(() => watch.stop());
  const against = { name: 'baseline watch mode', value: ms.baseline };
  const early = { name: 'after 50 saves', value: await memoryAfter(50) };
  const late = await memoryAfter(500);
  return [
    { name: 'Save to verdict in the page', value: ms.verdict, unit: 'ms', against, most: 0.15 },
    { name: 'Save to new code playing', value: ms.code, unit: 'ms', against, most: 0.2 },
    { name: 'Server memory after 500 saves', value: late, unit: 'MB', against: early, most: 1.5 },
  ];
}
