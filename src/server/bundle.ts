import path from 'node:path';
import { build } from 'vite';
import { ROOT } from '../node/project.ts';
import { afreshPlugin } from './afresh.ts';

export interface Bundle {
  script: string;
  style: string;
}

/** One of the project's files, with all that it imports, as one script for a browser. */
export async function bundle(entry: string, { root = ROOT, minify = true } = {}): Promise<Bundle> {
  const result = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [afreshPlugin()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify,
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
