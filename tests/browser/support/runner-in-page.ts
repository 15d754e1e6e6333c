import { workerOf } from '../../../src/browser/worker.ts';
import { runnerOn } from '../../../src/checker/runner.ts';
import { stepOfFlag } from '../../../src/course/catalogue.ts';

Object.assign(window, {
  startRunner(script) {
    const runner = runnerOn(workerOf(script));
    const check = async (flag, text) =>
      JSON.stringify(await runner.check(stepOfFlag(flag), { text }));
    Object.assign(window, { check });
  },
});
