import { runInNewContext } from 'node:vm';
import { stepOfFlag } from '../course/catalogue.ts';
import { solutionOf } from '../course/parts.ts';
import { formatLog, loadSource } from '../node/node-host.ts';
import { readExercise } from '../node/project.ts';
import { FaultError } from '../rules/fault.ts';
import { playThrough } from '../snake/play/playback.ts';
import { snakeRules } from '../snake/play/rules.ts';
import { flagsOf, type Scenario } from '../snake/play/scenario.ts';
import type { Game } from '../snake/state.ts';

/** How long to play between two looks at the watchdog and the progress line. */
const STRETCH_MS = 1000;
const WATCHDOG_MS = 5000;
const MOST_LOGS = 200;
const LONGEST_LOG = 2000;

/** Plays a scenario to its end. Whatever goes wrong in a student's file throws a `FaultError`. */
export function playWatched(scenario: Scenario): Game {
  const { mine = [] } = scenario;
  const log = cappedLog();
  const rules = watched(mine, () =>
    snakeRules(flagsOf(scenario), (step) =>
      mine.includes(step.flag) ? loadSource(step, readExercise(step), log) : solutionOf(step),
    ),
  );
  const frames = playThrough(scenario, rules);
  let game = watched(mine, () => frames.next().value as Game);
  const playStretch = (): boolean => {
    for (const until = performance.now() + STRETCH_MS; performance.now() < until;) {
      const frame = frames.next();
      if (frame.done) return false;
      game = frame.value;
    }
    return true;
  };
  try {
    while (watched(mine, playStretch)) showProgress(`Tick ${game.ticks} of ${scenario.ticks}`);
  } finally {
    showProgress('');
  }
  return game;
}

/** The loop guard stops most endless code. This stops the rest, such as a runaway regex. */
function watched<T>(mine: string[], work: () => T): T {
  if (mine.length === 0) return work();
  try {
    return runInNewContext('work()', { work }, { timeout: WATCHDOG_MS }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const file = mine.map((flag) => stepOfFlag(flag).files.exercise).join(' or ');
    throw new FaultError({ kind: 'runaway', file, message: 'This code never finishes.' });
  }
}

/** A student's logs go to standard error, where they cannot spoil the JSON. */
function cappedLog(): (...values: unknown[]) => void {
  let count = 0;
  return (...values) => {
    count += 1;
    if (count <= MOST_LOGS) console.error(formatLog(values).slice(0, LONGEST_LOG));
    if (count === MOST_LOGS + 1) console.error(`Only the first ${MOST_LOGS} logs are shown.`);
  };
}

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${text}\r`);
}
