import path from 'node:path';
import { build } from 'vite';
import { InputError } from '../base/input-error.ts';
import { ROOT } from '../node/project.ts';
import { afreshPlugin } from './afresh.ts';

export interface Bundle {
  script: string;
  style: string;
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
    plugins: [afreshPlugin()],
    // A handout's tsconfig.json does not cover the source.
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      rolldownOptions: { input: path.join(root, entry), output: { format: 'iife', strict: true } },
    },
  });
  const files = [result].flat().flatMap((it) => ('output' in it ? it.output : []));
  return {
    script: files.map((it) => (it.type === 'chunk' ? it.code : '')).join(''),
    style: files.map((it) => (it.type === 'asset' ? String(it.source) : '')).join(''),
  };
}
