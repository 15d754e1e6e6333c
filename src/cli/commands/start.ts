import { InputError, quote } from '../../base/input-error.ts';
import { serve } from '../../server/serve.ts';
import { colors } from '../report.ts';

const USUAL_PORT = 5173;
/** Vite's options that need nothing done here. The workshop is only ever served on loopback. */
const HARMLESS = ['--port', '--host', 'localhost', '127.0.0.1'];

export async function run(typed: string[]): Promise<number> {
  const words = typed.flatMap((word) => word.split('='));
  const options = { port: USUAL_PORT, strictPort: false, open: false };
  for (const word of words) {
    if (/^\d+$/.test(word) && Number(word) < 65536) options.port = Number(word);
    else if (word === '--strictPort') options.strictPort = true;
    else if (word === '--open') options.open = true;
    else if (!HARMLESS.includes(word)) {
      throw new InputError(`${quote(word)} is not a port from 1 to 65535. Try: npm start -- 5200`);
    }
  }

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
  console.log('Leave this window open while you work. Ctrl+C stops it.');
  return 0;
}
