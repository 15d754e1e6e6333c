// Finds the warm-ups that authors have written. Each is a piece of work, with a file of its own.
import { InputError } from '../../base/input-error.ts';
import { steps } from '../../course/catalogue.ts';
import type { WarmUpOf } from '../../course/warm-up.ts';
import type { Work } from '../../course/work.ts';

export const WARM_UPS_FOLDER = 'exercises/warmups';

export interface WarmUpWork extends Work {
  /** Its file's name without the number. Stored work goes by this name, so it must never change. */
  name: string;
  warmUp: WarmUpOf;
}

const modules = import.meta.glob<{ warmUp: WarmUpOf }>('../../../features/*/warm-ups/*.ts', {
  eager: true,
});

function workAt(path: string, warmUp: WarmUpOf | undefined): WarmUpWork {
  const file = path.replace('../../../', '');
  const [, trackName, name] = /^features\/(\w+)\/warm-ups\/\d+-([a-z\d-]+)\.ts$/.exec(file) ?? [];
  const given = steps.find(({ track, feature }) => track.name === trackName && feature.given);
  if (!given)
    throw new InputError(`${file} should be named like features/GAME/warm-ups/010-my-name.ts.`);
  if (!warmUp) throw new InputError(`${file} should export a warmUp.`);
  const { track, flag } = given;
  const hooks = [...warmUp.code.matchAll(/^export function (\w+)/gm)].map(([, hook]) => hook);
  // No flag holds an underscore, so no invention can have this id.
  const id = `warmup_${name}`;
  return {
    kind: 'warm-up',
    holds: 'hooks',
    id,
    urlName: id,
    heading: 'Warm-up',
    track,
    // The file plays in the place of the track's step 0, which is always on.
    flag,
    feature: {
      flag,
      title: warmUp.title,
      rule: warmUp.title,
      hooks,
      preset: [],
      points: 0,
      minutes: 3,
    },
    files: { exercise: `${WARM_UPS_FOLDER}/${name}.ts` },
    name,
    warmUp,
  };
}

/** A step needs the warm-ups that name it, and all that those build on. */
function withStepsThatNeed(all: WarmUpWork[]): WarmUpWork[] {
  const needing = new Map<string, string[]>();
  for (const [at, { name, warmUp }] of [...all.entries()].reverse()) {
    const flags = [...(warmUp.before ?? []), ...(needing.get(name) ?? [])];
    needing.set(name, flags);
    for (const earlier of warmUp.buildsOn ?? []) {
      if (!all.slice(0, at).some((it) => it.name === earlier))
        throw new InputError(
          `The warm-up ${name} builds on ${earlier}, but no earlier one has that name.`,
        );
      needing.set(earlier, [...(needing.get(earlier) ?? []), ...flags]);
    }
  }
  return all.map((work) => ({ ...work, neededBy: [...new Set(needing.get(work.name))] }));
}

let found: WarmUpWork[] | undefined;

/** In the order of their numbers. They are read only when asked for, as most commands need none. */
export function warmUps(): WarmUpWork[] {
  const numberIn = (path: string): number => parseInt(path.slice(path.lastIndexOf('/') + 1));
  return (found ??= withStepsThatNeed(
    Object.keys(modules)
      .sort((a, b) => numberIn(a) - numberIn(b))
      .map((path) => workAt(path, modules[path].warmUp)),
  ));
}
