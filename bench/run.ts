import { availableParallelism, cpus, platform } from 'node:os';
import path from 'node:path';
import { launchChromium } from '../tests/browser/support/browsers.ts';
import { startServer } from '../tests/support/server.ts';
import { makeWorkshop } from '../tests/support/workshop.ts';
import { makeBaseline, type Baseline } from './baseline.ts';
import { benchClass } from './class.ts';
import { benchCommands, benchSiteSize } from './commands.ts';
import { benchFrames } from './frames.ts';
import { benchGrading } from './grading.ts';
import type { Figure, Workshop } from './measure.ts';
import { benchOneFile } from './one-file.ts';
import { benchSaves } from './saves.ts';
import { benchTeacher } from './teacher.ts';

function print(figures: Figure[]): void {
  for (const { name, value, unit, against, most } of figures) {
    const show = (it: number): string => `${it.toFixed(it < 10 ? 2 : it < 20 ? 1 : 0)} ${unit}`;
    const ratio = value / against.value;
    const cells = [
      name,
      show(value),
      `${against.name}, ${show(against.value)}`,
      ratio.toFixed(2),
      most,
    ];
    console.log(`| ${cells.join(' | ')} | ${ratio <= most ? 'met' : 'MISSED'} |`);
  }
}

async function benchInBrowser(workshop: Workshop, baseline: Baseline): Promise<void> {
  const browser = await launchChromium();
  const server = await startServer(workshop.root);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${server.url}?step=7`);
    await page.locator('[data-board]').waitFor();
    print(await benchSaves(workshop, page, server.pid, baseline));
    await page.goto('about:blank');
    print(await benchOneFile(workshop, browser, baseline));
    print(await benchFrames(page));
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Measures a scratch copy of the project, and prints a table for docs/performance.md. */
export async function runBench(isLarge: boolean): Promise<void> {
  console.log(
    `Node ${process.version}, ${platform()}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
  );
  console.log(
    '| Measure | Result | Against | Ratio | At most | |\n| --- | --- | --- | --- | --- | --- |',
  );
  const workshop = makeWorkshop();
  try {
    const baseline = makeBaseline(path.join(workshop.scratch, 'baseline'));
    const { figures, cold } = await benchCommands(workshop, baseline);
    print(figures);
    await benchInBrowser(workshop, baseline);
    print([await benchSiteSize(workshop)]);
    print(await benchGrading(workshop, cold, isLarge));
    print(await benchTeacher(workshop, cold, isLarge));
    print(await benchClass(workshop, isLarge));
  } finally {
    await workshop.remove();
  }
}
