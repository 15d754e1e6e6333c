import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../base/text.ts';

export const ROOT = path.resolve(import.meta.dirname, '../..');

export function inProject(...parts: string[]): string {
  return path.join(ROOT, ...parts);
}

export function readText(file: string): string {
  return decodeText(readFileSync(path.resolve(ROOT, file)));
}
