import { ownFiles } from '../../bin/own-files.js';
import { ROOT } from '../node/project.ts';

/**
 * The project's own files, as sorted paths from its root with forward slashes. It needs no git,
 * and never lists packages, grades, backups, hand-ins or caches.
 */
export function projectFiles(): string[] {
  return ownFiles(ROOT);
}
