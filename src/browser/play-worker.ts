// The Worker in which a game with a student's code is played. It is bundled as a script of its own.
import { doJob, type Channel, type ThreadMessage } from '../checker/thread.ts';
import type { Host } from '../sandbox/run/host.ts';
import { loadExercise } from '../sandbox/run/load.ts';
import { cappedLog } from '../sandbox/run/log.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import type { Compiled, Log } from '../sandbox/types.ts';
import { LiveHost, type LiveJob, type LiveLog, type Purpose } from './live-host.ts';
import { LiveRecording } from './live-recording.ts';

const MOST_LOGS_A_SECOND = 100;

const recordings = new Map<Purpose, LiveRecording>();
/** That of the game whose job is being done. */
let recording: LiveRecording;
let channel: Channel<LiveLog>;

function hostFor(compiled: Compiled): Host {
  let recent: { second: number; log: Log } | undefined;
  return {
    now: () => Date.now(),
    pulse: (place, isRisky) => channel.pulse(place, isRisky),
    around: recording.around(compiled),
    log(values, loggedAt) {
      const second = Math.floor(performance.now() / 1000);
      if (second !== recent?.second) {
        const print = (words: string, at?: number): void =>
          channel.note({ words, flag: compiled.flag, line: at });
        recent = { second, log: cappedLog(print, MOST_LOGS_A_SECOND) };
      }
      recent.log(values, loggedAt);
    },
  };
}

function post(message: ThreadMessage): void {
  try {
    postMessage(message);
  } catch {
    // A student's code has put something in the game that is not data, such as a function.
    postMessage(JSON.parse(JSON.stringify(message)));
  }
}

lockRealm();
const live = new LiveHost((compiled) => loadExercise(compiled, hostFor(compiled)));
addEventListener('message', ({ data }: MessageEvent<LiveJob>) => {
  void doJob<LiveLog>(post, (given) => {
    channel = given;
    const kept = recordings.get(data.purpose);
    recording = kept && kept.gameId >= data.id ? kept : new LiveRecording(data);
    recordings.set(data.purpose, recording);
    const answer = live.answer(data);
    // A game that has been replaced gives no answer.
    if (answer.timeMs === undefined) return answer;
    recording.endJob(answer);
    if (!data.wantsTrace && !answer.troubles?.fault) return answer;
    return { ...answer, trace: recording.news('isLook' in data) };
  });
});
