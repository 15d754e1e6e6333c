import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { createServer } from 'vite';
import { inProject, ROOT } from '../node/project.ts';
import { workbenchPlugin } from './workbench-plugin.ts';

/** Exercises reach the page through the checker, so Vite must not reload the page for them. */
const WATCHED = ['', 'src', 'features', 'solutions', 'tests', 'index.html', 'workshop.json'];

export interface ServeOptions {
  port: number;
  strictPort: boolean;
  open: boolean;
}

/** Serves the workbench on loopback. Returns the port that it got. */
export async function serve(options: ServeOptions): Promise<number> {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    cacheDir: inProject('.cache/vite'),
    logLevel: 'warn',
    clearScreen: false,
    plugins: [workbenchPlugin()],
    optimizeDeps: {
      entries: ['index.html'],
      // The scan for packages does not read this from tsconfig.json.
      rolldownOptions: { transform: { jsx: { importSource: 'preact' } } },
      include: ['preact/jsx-dev-runtime', 'preact/jsx-runtime'],
    },
    server: {
      ...options,
      host: '127.0.0.1',
      cors: false,
      forwardConsole: false,
      hmr: { overlay: false },
      // Its buttons change files, so no other site may show the page in a frame.
      headers: { 'Content-Security-Policy': "frame-ancestors 'self'" },
      warmup: { clientFiles: ['src/page/main.ts', 'src/page/workbench/workbench.tsx'] },
      watch: {
        ignored: (file: string) => !WATCHED.includes(path.relative(ROOT, file).split(path.sep)[0]),
      },
    },
  });
  try {
    await server.listen();
  } catch (error) {
    await server.close();
    throw error;
  }
  const address = server.httpServer?.address() as AddressInfo;
  return address.port;
}
