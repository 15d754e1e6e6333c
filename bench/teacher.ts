// Marking in the teacher's page, beside the command, on the class that grading.ts makes.
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { packZip } from '../src/workspace/zip.ts';
import { launchChromium } from '../tests/browser/support/browsers.ts';
import { gradeClass, handinOf } from './grading.ts';
import { timeCommand, type Figure, type Workshop } from './measure.ts';

/** A page that takes longer than this to answer a click feels stuck. */
const FEELS_STUCK = { name: 'a pause that feels stuck', value: 500 };

interface Timings {
  firstRow: number;
  all: number;
  longestPause: number;
}

/** Runs in the page. Times are from the moment at which the files are chosen. */
function watchMarking(): Promise<Timings> {
  return new Promise((resolve) => {
    function watch(): void {
      const began = performance.now();
      let [last, firstRow, longestPause] = [began, 0, 0];
      const timer = setInterval(() => {
        const now = performance.now();
        [last, longestPause] = [now, Math.max(longestPause, now - last)];
        if (!firstRow && document.querySelector('.grid tbody tr')) firstRow = now - began;
        if (!document.querySelector('[data-stage=done]')) return;
        clearInterval(timer);
        resolve({ firstRow, all: now - began, longestPause });
      }, 50);
    }
    addEventListener('change', watch, { capture: true, once: true });
  });
}

/** Marks a class from one zip, as Canvas gives it, in a browser profile that has seen nothing. */
async function markInPage(workshop: Workshop, browser: Browser, size: number): Promise<Timings> {
  const handins = new Map<string, Uint8Array>();
  for (let student = 0; student < size; student++)
    handins.set(`student_${student}_${size + student}_work.zip`, await handinOf(student));
  workshop.write('./for-the-page.zip', await packZip(handins));
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  try {
    await page.goto(pathToFileURL(workshop.pathOf('dist/teacher.html')).href);
    await page.getByRole('tab', { name: 'Marking' }).click();
    await page.getByRole('button', { name: 'Add hand-ins' }).waitFor();
    const timings = page.evaluate(watchMarking);
    await page.getByLabel('Add hand-ins').setInputFiles(workshop.pathOf('./for-the-page.zip'));
    await timings;
    await page.getByText(`${size} students`).waitFor();
    return await timings;
  } finally {
    await page.close();
  }
}

export async function benchTeacher(
  workshop: Workshop,
  cold: Figure['against'],
  isLarge: boolean,
): Promise<Figure[]> {
  await timeCommand('npm run build -- teacher', workshop.root);
  const command = { name: 'the command', value: (await gradeClass(workshop, 30, true)).ms };
  const inMs = (name: string, value: number, against: Figure['against'], most: number): Figure => ({
    name,
    value,
    unit: 'ms',
    against,
    most,
  });
  const browser = await launchChromium();
  try {
    const small = await markInPage(workshop, browser, 30);
    const figures = [
      inMs("Marking 30 students in the teacher's page", small.all, command, 1.5),
      inMs('Its first row', small.firstRow, cold, 3),
      inMs('Its longest pause', small.longestPause, FEELS_STUCK, 1),
    ];
    if (!isLarge) return figures;
    const large = await markInPage(workshop, browser, 300);
    return [
      ...figures,
      inMs('Marking 300 students there', large.all, { name: '30 students', value: small.all }, 11),
      inMs('Its longest pause', large.longestPause, FEELS_STUCK, 1),
    ];
  } finally {
    await browser.close();
  }
}
