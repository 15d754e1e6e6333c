import { InputError } from '../../base/input-error.ts';
import type { Kind } from '../../workspace/kind.ts';
import { projectText, type Store } from '../../workspace/store.ts';
import { bugsOf, sealedBugs } from './bugs.ts';
import { catchesIn, hunts, HUNTS_FOLDER, type Hunt } from './hunts.ts';

export const kind: Kind<Hunt> = {
  folders: [HUNTS_FOLDER],
  offered: hunts,
  starter,
  untilWritten: starter,

  /** A hunt passes when every example is true of the solution, and every bug fails one. */
  async check(hunt, source, { store, runner }) {
    const bugs = bugsOf(store, hunt.step).map(({ text }) => text);
    if (bugs.length === 0) throw new InputError(`${hunt.step.id} has no wrong answers to hunt.`);
    const verdict = await runner.check(hunt, source, { kind: 'hunt', given: bugs });
    const catches = bugs.map((_, at) => catchesIn(verdict)[at] ?? null);
    return {
      ...verdict,
      status: catches.includes(null) ? 'failed' : verdict.status,
      found: catches,
      summary: `caught ${catches.filter(Boolean).length} of ${bugs.length}`,
    };
  },

  marking: {
    shareOf: (verdict) => catchesIn(verdict).filter(Boolean).length / catchesIn(verdict).length,
  },

  reads: ['features/*/hunts/starter.test.ts', 'features/*/*/hunt.txt'],
  sealed: (store, _settings, edit) => sealedBugs(store, edit),
};

function starter(store: Store, { step }: Hunt): string {
  const template = projectText(store, `features/${step.track.name}/hunts/starter.test.ts`);
  const tips = projectText(store, step.files.lesson.replace('lesson.md', 'hunt.txt')).trimEnd();
  const words: Record<string, string> = {
    STEP: step.id,
    FLAG: step.flag,
    RULE: step.feature.rule,
    TIPS: tips.replaceAll('\n', '\n// ').replaceAll(/ +$/gm, ''),
  };
  return template.replaceAll(/\b(STEP|FLAG|RULE|TIPS)\b/g, (it) => words[it]);
}
