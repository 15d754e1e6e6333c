import type { Feature } from '../rules/feature.ts';
import type { Track } from '../rules/track-type.ts';
import { defaultTrack, tracks } from './tracks.ts';
import type { Step, Work } from './work.ts';

/** The names of a track's step. The default game's steps go by their number alone. */
export function namesOfStep(
  track: Track,
  number: number,
): Pick<Step, 'id' | 'urlName' | 'heading'> {
  const id = `${track.prefix}${number}`;
  return track === defaultTrack
    ? { id, urlName: String(number), heading: `Step ${number}` }
    : { id, urlName: id, heading: `${track.title} ${number}` };
}

const featureModules = import.meta.glob<{ feature: Feature }>('../../features/*/*/feature.ts', {
  eager: true,
});

function stepAt(path: string, feature: Feature | undefined): Step {
  const [trackName, slug] = path.split('/').slice(-3);
  const folder = `features/${trackName}/${slug}`;
  const track = tracks.find(({ name }) => name === trackName);
  const [, digits, flag] = /^(\d+)-(.+)$/.exec(slug) ?? [];
  if (!track || !flag) throw new Error(`${folder} should be named like features/GAME/07-my-flag.`);
  if (feature?.flag !== flag) {
    throw new Error(`${folder}/feature.ts should export a feature whose flag is '${flag}'.`);
  }
  return {
    kind: 'step',
    holds: 'hooks',
    ...namesOfStep(track, Number(digits)),
    track,
    number: Number(digits),
    flag,
    slug,
    feature,
    files: {
      exercise: `exercises/${trackName}/${slug}.ts`,
      solution: `solutions/${trackName}/${slug}.ts`,
      test: `tests/${trackName}/${slug}.test.ts`,
      lesson: `${folder}/lesson.md`,
    },
  };
}

/** Every step there is a folder for, track by track, in step order. */
export const steps: Step[] = Object.entries(featureModules)
  .map(([path, { feature }]) => stepAt(path, feature))
  .sort((a, b) => tracks.indexOf(a.track) - tracks.indexOf(b.track) || a.number - b.number);

for (const step of steps) {
  const twin = steps.find((it) => it !== step && (it.id === step.id || it.flag === step.flag));
  if (twin) throw new Error(`features/ has both ${step.slug} and ${twin.slug}. Rename one.`);
}

export function stepOfFlag(flag: string): Step {
  return withFlagAmong(steps, flag);
}

/** The features of a track's steps, with no invention among them. */
export function featuresIn(track: Track): Feature[] {
  return steps.filter((step) => step.track === track).map((step) => step.feature);
}

/** All that one student can open and play. It never changes: a new invention makes a new catalogue. */
export interface Catalogue {
  /** The steps, and then every other piece of work. */
  work: Work[];
  /** The work that has a flag of its own, in the order of play: the steps, then the inventions. */
  playable: Work[];
}

export function catalogueWith(beyondSteps: Work[]): Catalogue {
  return {
    work: [...steps, ...beyondSteps],
    playable: [...steps, ...beyondSteps.filter(({ holds }) => holds === 'feature')],
  };
}

/** For whatever no student's invention can be a part of, such as the presets in workshop.json. */
export const ONLY_STEPS = catalogueWith([]);

/** What can be switched on and off in a track. */
export function flaggedIn({ playable }: Catalogue, track: Track): Work[] {
  return playable.filter((it) => it.track === track && !it.feature.given);
}

export function workOfFlag({ playable }: Catalogue, flag: string): Work {
  return withFlagAmong(playable, flag);
}

export function featuresOf(catalogue: Catalogue, flags: readonly string[]): Feature[] {
  return flags.map((flag) => workOfFlag(catalogue, flag).feature);
}

function withFlagAmong<Found extends Work>(playable: Found[], flag: string): Found {
  const found = playable.find((it) => it.flag === flag);
  if (!found) throw new Error(`There is no flag called "${flag}".`);
  return found;
}
