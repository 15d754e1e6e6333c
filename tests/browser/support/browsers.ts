import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, firefox, type Browser } from 'playwright-core';

/** The browser named by the variable, or else the first one on PATH. */
function find(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its full path.`);
  return found;
}

export function chromiumOptions() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];
  return { executablePath: find('CHROMIUM', names), args: ['--disable-quic'] };
}

export const launchChromium = (): Promise<Browser> => chromium.launch(chromiumOptions());

/** An ordinary Firefox, over WebDriver BiDi. Playwright 1.65 sends a command that ESR 153 lacks. */
export async function launchFirefox(
  firefoxUserPrefs: Record<string, string> = {},
): Promise<Browser> {
  const executablePath = find('FIREFOX', ['firefox', 'firefox-esr', 'firefox.exe']);
  const downloadsPath = mkdtempSync(path.join(os.tmpdir(), 'snake-downloads-'));
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    downloadsPath,
    firefoxUserPrefs,
  });
  downloadFolders.set(browser, downloadsPath);
  return browser.on('disconnected', () => rmSync(downloadsPath, { recursive: true, force: true }));
}

/** Playwright is not told of a blob's download in Firefox, so tests look for it in this folder. */
export const downloadFolders = new Map<Browser | null, string>();
