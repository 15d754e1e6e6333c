import { inflateRawSync } from 'node:zlib';

const PACKED = /\('([A-Za-z0-9+/=]{10000,})'\)/g;

const inflated = (base64: string) => inflateRawSync(Buffer.from(base64, 'base64')).toString();

/** The scripts of a built page's Workers, unpacked. */
export function workerScripts(html: string) {
  const scripts = [...html.matchAll(PACKED)].map(([, base64]) => inflated(base64));
  if (scripts.length === 0) throw new Error('The page has no packed script.');
  return scripts;
}

/** A built page with those scripts, so that a search of it misses nothing. */
export const unpacked = (html: string) => [html, ...workerScripts(html)].join('\n');

export const blockIn = (html: string, name: string) =>
  JSON.parse(new RegExp(`<script id="${name}-block".*?>(.*)</script>`).exec(html)![1]);

export const noticesIn = (html: string) =>
  /^<script id="licences".*?>([^]*?)<\/script>/m.exec(html)![1];

/** The page, and every text in its blocks, however deep in JSON or packed it lies. */
export function textsIn(html: string): string[] {
  const opened = (value: unknown): string[] => {
    if (typeof value !== 'string')
      return Object.entries(value ?? {})
        .flat()
        .flatMap(opened);
    const inner = [...value.matchAll(/[A-Za-z0-9+/=]{10000,}/g)].map(([it]) => inflated(it));
    return [value, ...inner.flatMap(opened), ...opened(parsed(value))];
  };
  const names = [...html.matchAll(/^<script id="([\w-]+)-block"/gm)].map(([, name]) => name);
  return [html, ...names.flatMap((name) => opened(blockIn(html, name)))];
}

function parsed(text: string) {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
