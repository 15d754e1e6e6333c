// Some packages ship large parts that the workshop never loads. Without those parts, an install
// stays under its limit of 150 MB.
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';

/** The names of files and folders to remove, by the folder of node_modules that holds them. */
const UNUSED = {
  // Ready-made bundles, for other ways of loading these packages.
  '@zip.js/zip.js': 'dist',
  'jschardet/dist': 'jschardet.js jschardet.min.js jschardet.esm.js',
  'ses/dist': `lockdown.cjs lockdown.mjs lockdown.umd.js lockdown.umd.min.js
    ses-hermes.cjs ses.mjs ses.umd.js ses.umd.min.js`,
  // The editor needs only the language service of TypeScript 6, in English, with no types for a page.
  'typescript-js/lib': `_tsc.js lib.dom.d.ts lib.webworker.d.ts
    cs de es fr it ja ko pl pt-br ru tr zh-cn zh-tw`,
};

/** Only a debugger reads these packages' source maps. */
const WITH_LARGE_MAPS = ['@babel', 'diff', 'marked', 'preact-render-to-string', 'typescript'];

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function trimPackages(root) {
  const packages = path.join(root, 'node_modules');
  const parts = Object.entries(UNUSED).flatMap(([folder, names]) =>
    names.split(/\s+/).map((name) => path.join(folder, name)),
  );
  for (const folder of WITH_LARGE_MAPS) {
    const names = await readdir(path.join(packages, folder), { recursive: true }).catch(() => []);
    parts.push(...names.filter((it) => it.endsWith('.map')).map((it) => path.join(folder, it)));
  }
  // A part that cannot be removed only takes up room.
  for (const part of parts)
    await rm(path.join(packages, part), { recursive: true }).catch(() => {});
}
