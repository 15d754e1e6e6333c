// Runs a warm-up's code on its boards, in the sandbox.
import { showValue } from '../../base/show-value.ts';
import type { InThread } from '../../checker/in-thread.ts';
import type { Tools } from '../../checker/job.ts';
import { kitOf } from '../../checker/step-tests.ts';
import type { Against } from '../../checker/verdict.ts';
import type { WarmUpKit, WarmUpOf } from '../../course/warm-up.ts';
import { unlessTodo } from '../../kit/alone.ts';
import { expectThat, fail } from '../../kit/assertions.ts';
import { setCodeUnderTest } from '../../kit/code-under-test.ts';
import type { HookFunction, Part } from '../../rules/hook-set.ts';
import type { Found } from './found.ts';
import { answerIn } from './text.ts';
import { warmUps, type WarmUpWork } from './warm-ups.ts';

interface Run {
  warmUp: WarmUpOf;
  kit: WarmUpKit;
  flag: string;
}

function runOf({ given }: Against, { runFile }: Tools): Run {
  const { warmUp, track, flag } = warmUps().find(({ name }) => name === given) as WarmUpWork;
  return { warmUp, flag, kit: runFile(kitOf(track.name)).forWarmUps as WarmUpKit };
}

function played({ warmUp, kit, flag }: Run, board: unknown): unknown {
  const game = kit.start(flag, board);
  kit.act(game, board);
  warmUp.play?.(game);
  return game;
}

const allPlayed = (run: Run): unknown[] => run.warmUp.boards.map((board) => played(run, board));

function answerOf(run: Run): string | undefined {
  return run.warmUp.predict && showValue(run.warmUp.predict.answer(allPlayed(run)));
}

/** The test has already reported whatever the student's code throws. */
function unlessFaulty<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** With this, a board shows what the lines above a `todo()` have done. */
function stoppingAtTodo(part: Part): Part {
  const hooks = Object.entries(part.code).map(([name, hook]) => [
    name,
    unlessTodo(hook as HookFunction, () => () => undefined),
  ]);
  return { ...part, code: Object.fromEntries(hooks) as Part['code'] };
}

export const inThread: InThread = {
  testsOf(trial, against, tools) {
    const run = runOf(against, tools);
    const { title, predict } = run.warmUp;

    function body(): void {
      if (!predict) return run.warmUp.check?.(allPlayed(run));
      const answer = answerOf(run);
      const text = trial.outcome && 'compiled' in trial.outcome ? trial.outcome.compiled.text : '';
      const predicted = answerIn(text);
      if (predicted === undefined) fail({ message: predict.question });
      expectThat(predicted === answer, `The code gives ${answer}. Your answer was ${predicted}.`);
    }

    return [{ name: title, body }];
  },

  found(trial, against, tools): Found {
    const run = runOf(against, tools);
    const { warmUp, kit, flag } = run;
    const answer = unlessFaulty(() => answerOf(run));
    setCodeUnderTest(() => stoppingAtTodo(trial.part()));
    const afters = warmUp.boards.map((board) =>
      unlessFaulty(() => asPlainData(kit.pictureOf(played(run, board), warmUp))),
    );
    setCodeUnderTest(() => undefined);
    const boards = warmUp.boards.map((board, at) => ({
      caption: kit.captionOf(board),
      before: kit.pictureOf(kit.start(flag, board), warmUp),
      after: afters[at],
    }));
    return { boards, answer };
  },
};

/** A student's code can put anything in a game, and only data can leave the thread. */
const asPlainData = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
