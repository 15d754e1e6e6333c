// Installs what only contributors need, as tools/package-lock.json lists it. The scripts that use a
// tool run this first. Each tool is linked into node_modules, so it is imported and run as usual.
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm, symlink } from 'node:fs/promises';
import path from 'node:path';
import { ensurePackages, runNpm } from './install.js';

const root = path.dirname(import.meta.dirname);
const tools = path.join(root, 'tools');

/** @type {(file: string) => { version: string, packages: Record<string, { version: string, dependencies: object }> }} */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const { packages } = readJson(path.join(tools, 'package-lock.json'));
const toolPaths = Object.keys(packages[''].dependencies).map((name) => `node_modules/${name}`);

/**
 * @param {string} folder
 * @returns {boolean} Whether the folder's node_modules has the locked version of every tool.
 */
function hasTools(folder) {
  return toolPaths.every((tool) => {
    const manifest = path.join(folder, tool, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === packages[tool].version;
  });
}

/** @returns {Promise<boolean>} Whether the tools are ready. */
async function ensureTools() {
  if (hasTools(root)) return true;
  // npm writes .package-lock.json last, so an install that was cut short counts as missing.
  if (!hasTools(tools) || !existsSync(path.join(tools, 'node_modules/.package-lock.json'))) {
    console.error('Installing the linter, formatter and browser driver. This happens only once.');
    if (!runNpm('ci', tools)) return false;
  }
  // `npm install` removes these links, and the next use of a tool makes them again.
  await cp(path.join(tools, 'node_modules/.bin'), path.join(root, 'node_modules/.bin'), {
    recursive: true,
    verbatimSymlinks: true,
    filter: (_from, to) => !existsSync(to) || path.basename(to) === '.bin',
  });
  for (const tool of toolPaths) {
    await rm(path.join(root, tool), { recursive: true, force: true });
    await mkdir(path.dirname(path.join(root, tool)), { recursive: true });
    // A junction is the one kind of link that Windows lets every user make.
    await symlink(path.join(tools, tool), path.join(root, tool), 'junction');
  }
  return true;
}

if (!ensurePackages(root) || !(await ensureTools())) process.exitCode = 2;
