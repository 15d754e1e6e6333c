import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import path from 'node:path';

/**
 * Removes a file or a folder, if it is there. It stands in for `rmSync`, which in some releases of
 * Node 24 fails on Windows when a path holds a letter such as é.
 */
export function remove(name: string): void {
  const found = lstatSync(name, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) return unlinkSync(name);
  for (const inner of readdirSync(name)) remove(path.join(name, inner));
  rmdirSync(name);
}
