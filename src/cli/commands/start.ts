import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';
import { InputError, quote } from '../../base/input-error.ts';
import { serve, type ServeOptions } from '../../server/serve.ts';
import { colors } from '../report.ts';

const USUAL_PORT = 5173;
const OPTIONS = {
  port: { type: 'boolean' },
  strictPort: { type: 'boolean' },
  open: { type: 'boolean' },
  host: { type: 'boolean' },
} as const;
/** The workshop is only ever served on loopback, so these need nothing done. */
const LOOPBACK = ['localhost', '127.0.0.1'];

/** A port counts with or without `--port`, which npm may keep for itself. */
function optionsIn(words: string[]): ServeOptions & { open: boolean } {
  const args = words.flatMap((word) => word.split('='));
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const isPort = (word: string): boolean => /^\d+$/.test(word) && Number(word) < 65536;
  const wrong =
    args.find((word) => word.startsWith('-') && !Object.hasOwn(OPTIONS, word.slice(2))) ??
    positionals.find((word) => !isPort(word) && !LOOPBACK.includes(word));
  if (wrong !== undefined) {
    throw new InputError(`${quote(wrong)} is not a port from 1 to 65535. Try: npm start -- 5200`);
  }
  const port = Number(positionals.findLast(isPort) ?? USUAL_PORT);
  return { port, strictPort: values.strictPort === true, open: values.open === true };
}

export async function run(words: string[]): Promise<number> {
  const options = optionsIn(words);
  const port = await serve(options).catch((error: Error) => {
    throw new InputError(`The workshop could not start: ${error.message}`);
  });
  console.log(`\nSnake Workshop is running. Open this in your browser:\n`);
  console.log(`  ${colors.bold(colors.cyan(`http://localhost:${port}/`))}\n`);
  if (options.port !== 0 && port !== options.port) {
    console.log(
      `Port ${options.port} was taken. Is the workshop already running in another window?`,
    );
  }
  if (options.open) openInBrowser(`http://localhost:${port}/`);
  console.log('Leave this window open while you work. Ctrl+C stops it.');
  return 0;
}

function openInBrowser(url: string): void {
  const openers: Record<string, string> = { win32: 'explorer.exe', darwin: 'open' };
  // If there is no browser to open, the address is on the screen.
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore' }).on('error', () => {});
}
