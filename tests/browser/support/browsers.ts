import { existsSync } from 'node:fs';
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

export function launchChromium(): Promise<Browser> {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];
  return chromium.launch({ executablePath: find('CHROMIUM', names), args: ['--disable-quic'] });
}

/** An ordinary Firefox, over WebDriver BiDi. Playwright 1.65 sends a command that ESR 153 lacks. */
export function launchFirefox(): Promise<Browser> {
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: find('FIREFOX', ['firefox', 'firefox-esr', 'firefox.exe']),
  });
}
