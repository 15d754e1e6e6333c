import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ROOT } from '../node/project.ts';
import type { Site } from '../workspace/protocol.ts';

/** The whole site as one page of HTML, which needs no server. */
export async function buildSite(site: Site): Promise<string> {
  process.env.NODE_ENV = 'production';
  const result = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins: [viteSingleFile()],
    build: { write: false, modulePreload: false },
  });
  const files = [result].flat().flatMap((it) => ('output' in it ? it.output : []));
  const page = files.find((file) => file.fileName === 'index.html');
  if (page?.type !== 'asset') throw new Error('Vite built no index.html.');
  // Escaped, so that nothing in a student's code can end the script element.
  const data = JSON.stringify(site).replaceAll('<', '\\u003c');
  const element = `<script id="site" type="application/json">${data}</script>`;
  return String(page.source).replace(/<\/body>\s*<\/html>\s*$/, (end) => element + end);
}
