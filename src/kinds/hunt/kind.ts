import { InputError } from '../../base/input-error.ts';
import type { Kind } from '../../workspace/kind.ts';
import { projectText, type Store } from '../../workspace/store.ts';
import { bugsOf, sealedBugs } from './bugs.ts';
import { catchesIn, hunts, HUNTS_FOLDER, type Hunt } from './hunts.ts';

const MOST_UNTRUE_NAMED = 3;

export const kind: Kind<Hunt> = {
  folders: [HUNTS_FOLDER],
  offered: hunts,
  minutes: 15,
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
    findingsIn(verdict, { step }, store) {
      const escaped = bugsOf(store, step).flatMap(({ mistake }, at) =>
        catchesIn(verdict)[at] ? [] : `Bug ${at + 1} got away. It ${mistake}.`,
      );
      const untrue = verdict.tests.flatMap(({ name, failure }) => {
        if (!failure) return [];
        const why = failure.fault ? 'stops with an error' : 'is not true of the real game';
        return `The example "${name}" ${why}, so it catches nothing.`;
      });
      const more = untrue.length - MOST_UNTRUE_NAMED;
      return [
        ...untrue.slice(0, MOST_UNTRUE_NAMED),
        ...(more > 0 ? [`The same goes for ${more} more.`] : []),
        ...escaped,
      ];
    },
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
