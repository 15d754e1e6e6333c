// The Worker in which students' files are checked. It is bundled as a script of its own.
import { checkFile } from '../checker/check.ts';
import type { CheckJob, CheckNote } from '../checker/job.ts';
import { doJob } from '../checker/thread.ts';
import { traceTest, type TraceJob } from '../checker/trace.ts';
import { compileSource } from '../sandbox/compile/compile.ts';
import { lockRealm } from '../sandbox/run/realm.ts';
import { runFile } from './run-file.ts';

const tools = { runFile, compile: compileSource };

lockRealm();
addEventListener('message', ({ data }: MessageEvent<CheckJob | TraceJob>) => {
  void doJob<CheckNote>(
    (message) => postMessage(message),
    (channel) =>
      data.type === 'check' ? checkFile(data, tools, channel) : traceTest(data, tools, channel),
  );
});
