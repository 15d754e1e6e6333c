// A served class on loopback, whose simulated students each save twice a second, and its teacher's view in Chromium.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../tests/browser/support/browsers.ts';
import { startClass, type ServedClass } from '../tests/support/class.ts';
import { solutionText, stepNamed } from '../tests/support/workshop.ts';
import { memoryOf, percentile, type Figure, type Workshop } from './measure.ts';

const SAVE_MS = 500;
/** A page asks for news every three seconds. A simulated student has moved to another step each time. */
const SAVES_TO_A_MOVE = 6;
const PHASE_MS = 20_000;
const FILE = stepNamed('step7').files.exercise;
const SOLUTION = solutionText('step7');

type Student = Awaited<ReturnType<ServedClass['join']>>;
/** When each thing happened, by its name: `ID Step N` for a move, and `ID save N` for a save. */
type Times = Record<string, number>;

/** Runs in the page. It notes the frame in which each move, and each save of the open student, is first drawn. */
function watchRoom([openId, ms]: [string, number]): Promise<Times> {
  const seen: Times = {};
  const end = Date.now() + ms;
  return new Promise((resolve) => {
    function look(): void {
      const now = Date.now();
      for (const tile of document.querySelectorAll<HTMLElement>('.tile'))
        seen[`${tile.dataset.student} ${/Step \d+/.exec(tile.textContent)?.[0]}`] ??= now;
      const shown = /save (\d+)/.exec(document.querySelector('.code-box')?.textContent ?? '');
      // A save that a later one overtook has arrived with that one.
      for (let save = 0; save <= Number(shown?.[1]); save++) seen[`${openId} save ${save}`] ??= now;
      if (now > end) resolve(seen);
    }
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => requestAnimationFrame(look)).observe(document.body, options);
  });
}

/** Times are when a change was due, so a server that falls behind is charged for the wait. */
async function work(student: Student, start: number, due: Times, stop: AbortSignal): Promise<void> {
  let [text, since]: [string | null, string?] = [null];
  for (let save = 0; !stop.aborted; save++) {
    const time = start + save * SAVE_MS;
    await sleep(Math.max(0, time - Date.now()));
    const next = `${SOLUTION}// save ${save}\n`;
    due[`${student.id} save ${save}`] = time;
    const { status, body } = await student.write(FILE, next, text);
    if (status !== 200 || 'found' in body)
      throw new Error(`A save was refused: ${JSON.stringify(body)}`);
    text = next;
    if (save % SAVES_TO_A_MOVE > 0) continue;
    const step = 1 + save / SAVES_TO_A_MOVE;
    due[`${student.id} Step ${step}`] = time;
    const place = {
      work: `step${step}`,
      status: 'failed',
      passed: 1,
      failure: 'a test',
      solved: step,
    };
    since = (await student.call('sync', { since, place })).body.revision;
  }
}

/** The 95th percentile of how long the changes of one sort took to be drawn. One that never was counts as endless. */
async function delayOf(page: Page, due: Times, sort: string, openId = ''): Promise<number> {
  const from = Date.now() + 500;
  const seen = await page.evaluate<Times, [string, number]>(watchRoom, [openId, PHASE_MS + 5000]);
  const names = Object.keys(due).filter(
    (it) => it.includes(sort) && due[it] > from && due[it] < from + PHASE_MS,
  );
  return percentile(
    names.map((it) => (seen[it] ?? Infinity) - due[it]),
    0.95,
  );
}

async function benchSize(workshop: Workshop, browser: Browser, size: number): Promise<Figure[]> {
  const server = await startClass(path.join(workshop.scratch, `class-of-${size}`), {
    root: workshop.root,
  });
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  const stop = new AbortController();
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, memoryOf(server.pid))), 1000);
  try {
    const students: Student[] = [];
    while (students.length < size) {
      await (await fetch(server.url)).arrayBuffer();
      students.push(await server.join(`Student ${students.length + 1}`));
    }
    await page.goto(server.teacherUrl);
    await page.locator('.tile').first().waitFor();
    const [due, start]: [Times, number] = [{}, Date.now()];
    const spread = (SAVE_MS * SAVES_TO_A_MOVE) / size;
    const working = Promise.all(
      students.map((it, at) => work(it, start + at * spread, due, stop.signal)),
    );
    async function measure(): Promise<number[]> {
      await sleep(4000);
      const moves = await delayOf(page, due, ' Step ');
      await page.locator('.tile').first().click();
      await page.getByRole('combobox', { name: 'Step' }).selectOption('step7');
      await page.getByText(/save \d+/).waitFor();
      return [moves, await delayOf(page, due, `${students[0].id} save `, students[0].id)];
    }
    const [[moves, saves]] = await Promise.all([measure().finally(() => stop.abort()), working]);
    const second = { unit: 'ms', against: { name: 'budget', value: 1000 }, most: 1 };
    return [
      { name: `A class of ${size}: a move to the teacher's view`, value: moves, ...second },
      { name: 'A save to the code that the teacher has open', value: saves, ...second },
      {
        name: "Its server's peak memory",
        value: peak,
        unit: 'MB',
        against: { name: 'budget', value: 300 },
        most: 1,
      },
    ];
  } finally {
    clearInterval(sampler);
    await page.close();
    await server.kill();
  }
}

export async function benchClass(workshop: Workshop, isLarge: boolean): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const usual = await benchSize(workshop, browser, 100);
    return isLarge ? [...usual, ...(await benchSize(workshop, browser, 300))] : usual;
  } finally {
    await browser.close();
  }
}
