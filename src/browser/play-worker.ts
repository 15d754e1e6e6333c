// The Worker in which a game with a student's code is played. It is bundled as a script of its own.
import { doJob, type Line, type Report } from '../checker/thread.ts';
import { loadExercise } from '../sandbox/load.ts';
import { cappedLog } from '../sandbox/log.ts';
import { lockRealm } from '../sandbox/realm.ts';
import type { Host } from '../sandbox/types.ts';
import { LiveHost, type LiveJob } from './live-host.ts';

const MOST_LOGS_A_SECOND = 100;

let line: Line<string>;
let recent: { second: number; log: Host['log'] } | undefined;

const host: Host = {
  now: () => Date.now(),
  pulse: (place, isRisky) => line.pulse(place, isRisky),
  log(values) {
    const second = Math.floor(performance.now() / 1000);
    if (second !== recent?.second) {
      recent = { second, log: cappedLog((words) => line.note(words), MOST_LOGS_A_SECOND) };
    }
    recent.log(values);
  },
};

function post(report: Report): void {
  try {
    postMessage(report);
  } catch {
    // A student's code has put something in the game that is not data, such as a function.
    postMessage(JSON.parse(JSON.stringify(report)));
  }
}

lockRealm();
const live = new LiveHost((step, compiled) => loadExercise(step, compiled, host));
addEventListener('message', ({ data }: MessageEvent<LiveJob>) => {
  void doJob<string>(post, (given) => {
    line = given;
    return live.answer(data);
  });
});
