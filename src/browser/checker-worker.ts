// The Worker in which students' files are checked. It is bundled as a script of its own.
import { checkStep, type CheckJob, type CheckNote } from '../checker/check.ts';
import { doJob } from '../checker/thread.ts';
import { compileSource } from '../sandbox/compile.ts';
import { lockRealm } from '../sandbox/realm.ts';
import { runFile } from './run-file.ts';

lockRealm();
addEventListener('message', ({ data }: MessageEvent<CheckJob>) => {
  void doJob<CheckNote>(
    (report) => postMessage(report),
    (line) => checkStep(data, { runFile, compile: compileSource }, line),
  );
});
