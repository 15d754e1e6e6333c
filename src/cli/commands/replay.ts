import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, quote } from '../../base/input-error.ts';
import { didYouMean } from '../../base/nearest.ts';
import { Stopped, Watchdog } from '../../checker/watchdog.ts';
import { workOfFlag, type Catalogue } from '../../course/catalogue.ts';
import { inventionsIn } from '../../course/inventions.ts';
import type { Ending } from '../../course/replayer.ts';
import { LARGEST_SAVED_GAME, readSavedGame } from '../../course/saved-games.ts';
import { disk } from '../../node/disk.ts';
import type { ReplayJob, ReplayNote, ReplayResult } from '../../node/replay-job.ts';
import { childProcess } from '../../node/runner.ts';
import { FaultError } from '../../rules/fault.ts';
import { compileSource } from '../../sandbox/compile/compile.ts';
import { readExercise } from '../../workspace/files.ts';
import { catalogueIn } from '../../workspace/kinds.ts';
import { plain } from '../report.ts';
import { typedPath } from '../words.ts';

const USAGE = 'Name one or more scenario files, like this: npm run replay -- game.json';

export async function run(words: string[]): Promise<number> {
  // PowerShell drops the `--`, and npm then keeps `--json` for itself.
  const isJson = words.includes('--json') || process.env.npm_config_json === 'true';
  const files = words.filter((word) => word !== '--json');
  const option = files.find((word) => word.startsWith('--'));
  if (option) {
    const advice = didYouMean(option, ['--json'], 'The only one is --json.');
    throw new InputError(`There is no option ${quote(option)}. ${advice}`);
  }
  if (files.length === 0) throw new InputError(USAGE);

  const catalogue = catalogueWithInventionsRead();
  const watchdog = new Watchdog(childProcess());
  let exitCode = 0;
  for (const [index, file] of files.entries()) {
    if (index > 0 && !isJson) console.log();
    try {
      const { data, text } = await replay(catalogue, file, watchdog);
      console.log(isJson ? JSON.stringify(data) : plain(`${file}\n\n${text}`));
    } catch (error) {
      const message = plain((error as Error).message);
      console.error(`${file}: ${message}`);
      // Still one line for each file, so that a reader can match lines to files.
      if (isJson) console.log(JSON.stringify({ file, error: message }));
      exitCode = Math.max(exitCode, error instanceof InputError ? 2 : 1);
    }
  }
  watchdog.close();
  return exitCode;
}

/** A saved game may name the items and needs of the student's inventions. */
function catalogueWithInventionsRead(): Catalogue {
  const features = inventionsIn(catalogueIn(disk)).flatMap((invention) => {
    try {
      return compileSource(invention, readExercise(disk, invention)).feature ?? [];
    } catch {
      // The invention's fault is reported if a game comes to play it.
      return [];
    }
  });
  return catalogueIn(disk, features);
}

async function replay(catalogue: Catalogue, file: string, watchdog: Watchdog): Promise<Ending> {
  const { track, scenario, flags, mine, warning } = readSavedGame(catalogue, readUpToLimit(file));
  if (warning) console.error(`${file}: ${warning}`);
  const sources = flags
    .map((flag) => workOfFlag(catalogue, flag))
    .filter(({ flag, files }) => mine.includes(flag) || !files.solution)
    .map((work) => [work.flag, readExercise(disk, work)] as const);
  const job: ReplayJob = { type: 'replay', track, scenario, sources: Object.fromEntries(sources) };
  // A student's logs go to standard error, where they cannot spoil the JSON.
  const onNote = (note: ReplayNote): void =>
    'log' in note ? console.error(plain(note.log)) : showProgress(note.progress);
  try {
    const result = await watchdog.run<ReplayResult, ReplayNote>(job, onNote);
    if ('fault' in result) throw new FaultError(result.fault);
    return result;
  } catch (error) {
    throw error instanceof Stopped ? new FaultError(error.fault) : error;
  } finally {
    showProgress('');
  }
}

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${text}\r`);
}

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the scenario files in it.',
};

/** Reads one byte past the limit at most: enough to refuse a file of any size at once. */
function readUpToLimit(file: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(LARGEST_SAVED_GAME + 1);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(typedPath(file), 'r');
    let length = 0;
    for (let more = 1; more > 0 && length < bytes.length; length += more) {
      more = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(FILE_TROUBLES[code] ?? `This file cannot be read: ${message}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
