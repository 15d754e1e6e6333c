import { lstatSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inProject } from './project.ts';

/**
 * Writes a user's file, and its folder, so that it is either as it was or wholly new. A link is
 * replaced, and what it leads to is left alone.
 */
export function writeWhole(file: string, content: Uint8Array | string): void {
  // Loaded late: it slows a check's start, and sets handlers for the process's signals.
  const { writeFileSync } = createRequire(inProject('package.json'))(
    'atomically',
  ) as typeof import('atomically');
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
    return writeFileSync(file, content);
  const beside = `${file}.tmp-new`;
  writeFileSync(beside, content);
  renameSync(beside, file);
}
