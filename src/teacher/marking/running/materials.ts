// What the grader needs of the page, beside runners.
import { letThePageAnswer } from '../../../base/let-the-page-answer.ts';
import { typedSource, type TypesJob } from '../../../browser/types.ts';
import { workerOf } from '../../../browser/worker.ts';
import type { TypeProblem } from '../../../checker/type-advice.ts';
import { Watchdog, type StartThread } from '../../../checker/watchdog.ts';
import type { Cache } from '../../../grading/cache.ts';
import type { Materials } from '../../../grading/marking/materials.ts';
import type { Store } from '../../../workspace/store.ts';
import { copy } from '../../copy.ts';
import { handout } from '../../students-pages.ts';
import { never } from './checkers.ts';

let startTypeScript: StartThread | undefined;

export function materialsFor(store: Store, kept: Cache, signal: AbortSignal): Materials {
  const typeProblems: Materials['typeProblems'] = async (files) => {
    const typeScript = new Watchdog((startTypeScript ??= workerOf(handout().blocks.types)));
    const asked = files.map(({ work, text }) => {
      const job: TypesJob = { ...typedSource(store, work, text), question: 'problems', args: [] };
      return typeScript.run<TypeProblem[]>(job).catch(() => []);
    });
    return Promise.all(asked).finally(() => typeScript.close());
  };
  return {
    store,
    // Every file passes through the cache, which makes it the place to pause and to give up.
    async cache(...asked) {
      await letThePageAnswer();
      return signal.aborted ? never() : kept(...asked);
    },
    minifiedSolution: async ({ id }) => copy.minified[id],
    typeProblems,
  };
}
