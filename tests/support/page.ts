import { inflateRawSync } from 'node:zlib';

const PACKED = /\('([A-Za-z0-9+/=]{10000,})'\)/g;

const inflated = (base64: string) => inflateRawSync(Buffer.from(base64, 'base64')).toString();

/** A built page with its Workers' scripts unpacked, so that a search of it misses nothing. */
export function unpacked(html: string) {
  const scripts = [...html.matchAll(PACKED)].map(([, base64]) => inflated(base64));
  if (scripts.length === 0) throw new Error('The page has no packed script.');
  return [html, ...scripts].join('\n');
}
