import path from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { InputError } from '../base/input-error.ts';
import { ROOT } from '../node/project.ts';
import { afreshPlugin } from './afresh.ts';
import type { Licence } from './licences.ts';

/** The oldest browsers that a page works in. docs/browsers.md says how that is kept true. */
export const OLDEST_BROWSERS = { chrome: 109, firefox: 115, safari: 16 };

const LICENCES = 'licences.json';

export interface Bundle {
  script: string;
  style: string;
  /** Those of the packages that the script holds. */
  licences: Licence[];
}

/** Vite rewrites syntax for older browsers, but leaves alone the functions and patterns that they lack. */
function olderBrowsersPlugin(root: string): Plugin {
  const standIns = normalizePath(path.join(root, 'src/browser/older-browsers.ts'));
  return {
    name: 'older-browsers',
    transform(code, id) {
      // This package's patterns have the flag v, and mean the same with the older u.
      if (id.includes('/filename-reserved-regex/')) return code.replaceAll(/(\/[gi])v;/g, '$1u;');
      if (!this.getModuleInfo(id)?.isEntry) return undefined;
      return `import ${JSON.stringify(standIns)};\n${code}`;
    },
  };
}

/** One of the project's files, with all that it imports, as one script for a browser. */
export async function bundle(entry: string, root = ROOT): Promise<Bundle> {
  // Vite reads these as the start of a URL's query or fragment.
  const sign = /[#?]/.exec(root)?.[0];
  if (sign) {
    throw new InputError(
      `The page cannot be made in a folder with ${sign} in its path. Rename it: ${root}`,
    );
  }
  process.env.NODE_ENV = 'production';
  const result = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [afreshPlugin(), olderBrowsersPlugin(root)],
    // This entry leaves out a Worker that no page starts. Node cannot `require` it, so only pages use it.
    resolve: {
      alias: { '@zip.js/zip.js/index-native.js': '@zip.js/zip.js/lib/zip-core-native.js' },
    },
    // A handout's tsconfig.json does not cover the source.
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
      license: { fileName: LICENCES },
      rolldownOptions: {
        input: path.join(root, entry),
        // A browser reads plain ASCII faster than text with even one other character in it.
        output: { format: 'iife', strict: true, charset: 'ascii' },
      },
    },
  });
  const files = [result].flat().flatMap((it) => ('output' in it ? it.output : []));
  const textOf = (ending: string): string =>
    files
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((it) => (it.type === 'chunk' ? it.code : String(it.source)))
      .join('');
  return {
    script: textOf('.js'),
    style: textOf('.css'),
    licences: JSON.parse(textOf(LICENCES)) as Licence[],
  };
}
