// A warm-up is a few minutes' practice of one idea, just before the step that needs it. It earns no marks.
import type { Kind } from '../../workspace/kind.ts';
import { sealedStepLines } from './step-lines.ts';
import { starterText } from './text.ts';
import { WARM_UPS_FOLDER, warmUps, type WarmUpWork } from './warm-ups.ts';

export const kind: Kind<WarmUpWork> = {
  folders: [WARM_UPS_FOLDER],
  get offered() {
    return warmUps();
  },
  starter: (_store, { warmUp }) => starterText(warmUp),
  untilWritten: (_store, { warmUp }) => starterText(warmUp),
  lesson: (_store, { warmUp }) => ({ intro: warmUp.says, hints: [] }),

  async check(work, source, { runner, isUntouched }) {
    const verdict = await runner.check(work, source, { kind: 'warm-up', given: work.name });
    const isStarter = 'text' in source && isUntouched(work, source.text);
    return isStarter && verdict.status === 'failed'
      ? { ...verdict, status: 'not-started' }
      : verdict;
  },

  sealed: sealedStepLines,
};
