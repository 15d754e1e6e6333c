import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

/** The browser named by CHROMIUM, or else the first one on PATH. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!executablePath) {
    throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its full path.');
  }
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
