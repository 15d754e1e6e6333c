import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * @param {'install' | 'ci'} command
 * @param {string} folder
 * @returns {boolean} Whether it worked. If not, the user has been told.
 */
export function runNpm(command, folder) {
  // Through a shell, because on Windows npm is a .cmd file.
  const { status } = spawnSync(`npm ${command} --include=dev --no-audit --no-fund`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return true;
  console.error(
    '\nThe packages could not be installed. Check your connection, and that the disk has room. Then try again.',
  );
  return false;
}

/**
 * Installs the project's packages if any is missing.
 * @param {string} root
 * @returns {boolean} Whether they are all there now.
 */
export function ensurePackages(root) {
  const { devDependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  // npm writes .package-lock.json last, so an install that was cut short counts as missing.
  const needed = ['.package-lock.json', ...Object.keys(devDependencies)];
  if (needed.every((name) => existsSync(path.join(root, 'node_modules', name)))) return true;

  console.error('Installing the packages that the workshop needs. This happens only once.');
  return runNpm('install', root);
}
