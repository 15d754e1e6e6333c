import { closeSync, openSync, readSync } from 'node:fs';
import { inspect } from 'node:util';
import { InputError, quote } from '../../base/input-error.ts';
import { plural } from '../../base/text.ts';
import { featuresOf } from '../../course/catalogue.ts';
import { FaultError } from '../../rules/fault.ts';
import { fitBoard } from '../../snake/fit-board.ts';
import { toPair } from '../../snake/play/playback.ts';
import { snakeKinds } from '../../snake/play/rules.ts';
import {
  flagsOf,
  parseScenario,
  SCENARIO_LIMITS,
  sizeOf,
  type Scenario,
} from '../../snake/play/scenario.ts';
import type { Game } from '../../snake/state.ts';
import { drawBoard } from '../../snake/text-board.ts';
import { playWatched } from '../play-watched.ts';
import { typedPath } from '../words.ts';

const USAGE = 'Name one or more scenario files, like this: npm run replay -- game.json';

export function run(words: string[]): number {
  // PowerShell drops the `--`, and npm then keeps `--json` for itself.
  const isJson = words.includes('--json') || process.env.npm_config_json === 'true';
  const files = words.filter((word) => word !== '--json');
  const option = files.find((word) => word.startsWith('--'));
  if (option) throw new InputError(`There is no option ${quote(option)}. Did you mean --json?`);
  if (files.length === 0) throw new InputError(USAGE);

  let exitCode = 0;
  for (const [index, file] of files.entries()) {
    if (index > 0 && !isJson) console.log();
    try {
      const game = replay(file);
      console.log(isJson ? JSON.stringify(resultOf(game)) : describe(file, game));
    } catch (error) {
      // Anything else is a fault in a solution or the engine, whose author will want the stack.
      const isExplained = error instanceof InputError || error instanceof FaultError;
      const message = isExplained ? error.message : inspect(error);
      console.error(`${file}: ${message}`);
      // Still one line for each file, so that a reader can match lines to files.
      if (isJson) console.log(JSON.stringify({ file, error: message }));
      exitCode = Math.max(exitCode, error instanceof InputError ? 2 : 1);
    }
  }
  return exitCode;
}

function replay(file: string): Game {
  const scenario = parseScenario(readUpToLimit(file));
  const message = raisedSides(scenario);
  if (message) console.error(`${file}: ${message}`);
  return playWatched(scenario);
}

function raisedSides(scenario: Scenario): string | undefined {
  return scenario.snakes
    ? undefined
    : fitBoard(featuresOf(flagsOf(scenario)), sizeOf(scenario)).message;
}

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder. Name the scenario files in it.',
};

/** Reads one byte past the limit at most: enough to refuse a file of any size at once. */
function readUpToLimit(file: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(SCENARIO_LIMITS.bytes + 1);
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

function resultOf(game: Game): object {
  const { status, ticks, timeMs, level, reason, winner } = game;
  return {
    status,
    ticks,
    timeMs,
    level,
    snakes: game.snakes.map(({ body, direction, alive, score, applesEaten, lives }) => ({
      body: body.map(toPair),
      direction,
      alive,
      score,
      applesEaten,
      lives,
    })),
    items: game.items.map(({ kind, at }) => ({ kind, at: toPair(at) })),
    ...(status !== 'playing' && { reason, winner }),
  };
}

function describe(file: string, game: Game): string {
  const isDuel = game.snakes.length > 1;
  const won = isDuel ? `Won by player ${game.winner}` : 'Won';
  const outcome = { playing: 'Still playing', lost: isDuel ? 'A draw' : 'Lost', won }[game.status];
  const time = `${plural(game.ticks, 'tick')} (${game.timeMs / 1000} s)`;
  const reason = game.status === 'playing' ? '' : ` ${game.reason}`;
  const snakes = game.snakes.map(
    ({ player, score, applesEaten, lives, body, direction }) =>
      `${isDuel ? `Player ${player}: score` : 'Score'} ${score}, apples ${applesEaten}, ` +
      `lives ${lives}, length ${body.length}, heading ${direction}.`,
  );
  const summary = `${outcome} after ${time}, on level ${game.level}.${reason}`;
  return [file, '', drawBoard(game, snakeKinds), '', summary, ...snakes].join('\n');
}
