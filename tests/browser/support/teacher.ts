import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { projectFiles } from '../../../bin/project-files.js';
import { inProject, ROOT } from '../../../src/node/project.ts';
import { makeWorkshop } from '../../support/workshop.ts';
import { launchChromium } from './browsers.ts';

const NOT_IN_THE_PAGE = /^(bench|exercises|tests\/browser)\//;

/**
 * The path of a teacher.html. It is built again only when a source has changed, so that all the
 * test files share one build. The date counts as a source, because an edition holds it.
 */
export async function teacherFile() {
  const hash = createHash('sha256').update(new Date().toISOString().slice(0, 10));
  for (const file of projectFiles(ROOT).filter((it) => !NOT_IN_THE_PAGE.test(it)))
    hash.update(file).update(fs.readFileSync(inProject(file)));
  const folder = inProject('.cache', 'teacher-for-tests');
  const file = path.join(folder, `${hash.digest('hex').slice(0, 12)}.html`);
  if (fs.existsSync(file)) return file;
  const workshop = makeWorkshop();
  try {
    const built = await workshop.run(['build', 'teacher']);
    expect(built.code, built.out).toBe(0);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
    fs.copyFileSync(workshop.pathOf('dist/teacher.html'), file);
    return file;
  } finally {
    await workshop.remove();
  }
}

/** The teacher's page and one browser for a test file. An uncaught error or a request to a network fails its test. */
export function useTeacher(launch = launchChromium) {
  let browser: Browser;
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'snake-teacher-'));
  const url = pathToFileURL(path.join(scratch, 'teacher.html')).href;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  async function visit(context: BrowserContext) {
    const page = await context.newPage();
    await page.goto(url);
    await page.getByRole('tab', { name: 'Course' }).waitFor();
    return page;
  }

  beforeAll(async () => {
    fs.copyFileSync(await teacherFile(), new URL(url));
    browser = await launch();
  }, 300_000);
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    fs.rmSync(scratch, { recursive: true, force: true });
  });

  return {
    url,
    /** A folder for the test's own files, beside teacher.html. */
    scratch,
    /** Opens the page as a new visitor. */
    async open(options: BrowserContextOptions = {}) {
      const viewport = { width: 1366, height: 650 };
      const context = await browser.newContext({ viewport, ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('request', (request) => {
        if (!/^(file|blob|data|about):/.test(request.url())) faults.push(request.url());
      });
      return visit(context);
    },
    /** Opens the page in another tab of the same visitor's. */
    visit,
  };
}
