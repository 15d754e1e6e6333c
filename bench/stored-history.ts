// Opens the one file in two profiles on disk. Both have every step solved, and one has a term's history too.
import path from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import { steps } from '../src/course/catalogue.ts';
import {
  digestOf,
  entryName,
  historyFoldersOf,
  THINNING,
  type Entry,
} from '../src/workspace/history-files.ts';
import { chromiumOptions } from '../tests/browser/support/browsers.ts';
import { solutionText } from '../tests/support/workshop.ts';
import { sideBySide, type Figure } from './measure.ts';

type Rows = [file: string, text: string][];

/** For each file: as many automatic versions as are ever kept, and twenty backups. */
const REASONS: Entry['why'][] = [
  ...Array<'typing'>(THINNING.most).fill('typing'),
  ...Array<'passed'>(THINNING.most).fill('passed'),
  ...Array<'reset'>(20).fill('reset'),
];

const work: Rows = steps.map(({ id, files }) => [files.exercise, solutionText(id)]);

const termsHistory = work.flatMap(([file, solution]) => {
  const { backups, entries } = historyFoldersOf(file);
  return REASONS.flatMap((why, at): Rows => {
    const text = `${solution}// ${at}\n`;
    const entry = `${entries}/${entryName({ time: at + 1, why, digest: digestOf(text) })}`;
    if (why !== 'reset') return [[entry, text]];
    return [
      [entry, ''],
      [`${backups}/${at}.ts`, text],
    ];
  });
});

/** Runs in the page, once that has made its database. */
async function store(tables: Record<string, Rows>): Promise<void> {
  const course = JSON.parse(document.getElementById('course-block')!.textContent).name;
  const opening = indexedDB.open('snake-workshop');
  await new Promise((done) => opening.addEventListener('success', done));
  const writing = opening.result.transaction(Object.keys(tables), 'readwrite');
  for (const [table, rows] of Object.entries(tables)) {
    for (const [file, text] of rows)
      writing.objectStore(table).put(new TextEncoder().encode(text), [course, file]);
  }
  await new Promise((done) => writing.addEventListener('complete', done));
}

export async function benchStoredHistory(url: string, scratch: string): Promise<Figure> {
  const profiles: BrowserContext[] = [];

  async function profileWith(history: Rows): Promise<() => Promise<number>> {
    const folder = path.join(scratch, `profile-${profiles.length}`);
    const profile = await chromium.launchPersistentContext(folder, chromiumOptions());
    profiles.push(profile);
    const first = await profile.newPage();
    await first.goto(`${url}?step=7`);
    await first.getByRole('textbox', { name: 'Your code' }).waitFor();
    await first.evaluate(store, { files: work, history });
    await first.close();
    return async () => {
      const began = performance.now();
      const page = await profile.newPage();
      await page.goto(`${url}?step=7`);
      await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+End');
      await page.keyboard.insertText(' ');
      const ms = performance.now() - began;
      await page.close();
      return ms;
    };
  }

  try {
    const ms = await sideBySide(7, {
      none: await profileWith([]),
      term: await profileWith(termsHistory),
    });
    return {
      name: "Opening with a term's history stored",
      value: ms.term,
      unit: 'ms',
      against: { name: 'with none', value: ms.none },
      most: 1.2,
    };
  } finally {
    await Promise.all(profiles.map((it) => it.close()));
  }
}
