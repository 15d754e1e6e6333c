#!/usr/bin/env node
// Every command starts here. This file must load on an old Node, and with no packages installed.
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));

/** @returns {boolean} */
function isNodeNewEnough() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24;
}

/**
 * @param {string[]} words
 * @returns {Promise<number>} The exit code.
 */
async function main(words) {
  if (!isNodeNewEnough()) {
    console.error(
      `This is Node ${process.versions.node}. The workshop needs Node 20.19+, 22.12+, or 24 and ` +
        'later.\nInstall the LTS version from https://nodejs.org, then open a new terminal.',
    );
    return 2;
  }
  if (words.length === 0 || ['--help', '-h', 'help'].includes(words[0])) {
    console.log((await import('./help.js')).helpText(root));
    return 0;
  }
  if (words[0] === 'init') return (await import('./init.js')).init(root, words.slice(1));
  if (path.basename(path.dirname(root)) === 'node_modules') {
    console.error('Make a working copy first, and work in that: snake-workshop init my-game');
    return 2;
  }
  const { ensurePackages } = await import('./install.js');
  if (!ensurePackages(root)) return 2;
  // This one release warns each time that require() loads an ES module, as the loader must.
  if (process.versions.node.startsWith('22.12.')) process.removeAllListeners('warning');
  const isCheck = words[0] === 'test' && words.length > 1;
  const endEarly = isCheck ? (await import('./fork-checker.js')).forkEarly() : undefined;
  const { load } = await import('./load-typescript.js');
  const cli = /** @type {typeof import('../src/cli/main.ts')} */ (
    load(path.join(root, 'src/cli/main.ts'))
  );
  const { saveCompiledCode } = await import('./compile-cache.js');
  return cli.main(words).finally(endEarly).finally(saveCompiledCode);
}

void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
