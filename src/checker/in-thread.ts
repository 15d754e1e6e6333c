// A kind of work that is not checked by the project's test files has a `src/kinds/KIND/thread.ts`.
import type { CheckJob, CheckNote, Tools } from './job.ts';
import type { Channel } from './thread.ts';
import { Trial } from './trial.ts';
import type { Against, Verdict } from './verdict.ts';
import type { WrittenTest } from './written-tests.ts';

/** What such a file exports as `inThread`. It runs in the thread, beside the student's code. */
export type InThread =
  /** The file's hooks are tried on these tests, as a step's are, so the values can be shown too. */
  | {
      testsOf(trial: Trial, against: Against, tools: Tools): WrittenTest[];
      /** Called after the tests, with the file still under test. It becomes the verdict's `found`. */
      found?(trial: Trial, against: Against, tools: Tools): unknown;
    }
  /** The kind does the whole check, and sends each test's result through the channel. */
  | { check(job: CheckJob, tools: Tools, channel: Channel<CheckNote>): Partial<Verdict> };
