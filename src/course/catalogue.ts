import type { Feature } from '../rules/feature.ts';
import type { Track } from '../rules/track-type.ts';
import { defaultTrack, tracks } from './tracks.ts';

export interface Step {
  /** The track's prefix and the number, such as `step7`. */
  id: string;
  track: Track;
  number: number;
  flag: string;
  /** Such as `07-wraparound`: the name that its files share. */
  slug: string;
  feature: Feature;
  /** Paths from the project's root, with forward slashes. */
  files: { exercise: string; solution: string; test: string; lesson: string };
  /** Set on the work that is done like a step, yet is not in the catalogue: see extras.ts. */
  kind?: 'hunt' | 'repair' | 'invention' | 'tests';
  /** The step that is hunted or repaired, or the invention that is tested. */
  of?: Step;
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
    id: `${track.prefix}${Number(digits)}`,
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

let withInventions = steps;

/** All that has a flag: the steps, and after them the student's inventions. */
export const playable = (): Step[] => withInventions;

export function setInventions(inventions: Step[]): void {
  withInventions = inventions.length > 0 ? [...steps, ...inventions] : steps;
}

/** What can be switched on and off in a track. */
export function flagSteps(track: Track): Step[] {
  return playable().filter((step) => step.track === track && !step.feature.given);
}

export function stepOfFlag(flag: string): Step {
  const step = playable().find((it) => it.flag === flag);
  if (!step) throw new Error(`There is no flag called "${flag}".`);
  return step;
}

/** Those of a track's steps, with no invention among them. */
export function featuresIn(track: Track): Feature[] {
  return steps.filter((step) => step.track === track).map((step) => step.feature);
}

export function featuresOf(flags: readonly string[]): Feature[] {
  return flags.map((flag) => stepOfFlag(flag).feature);
}

type Named = Pick<Step, 'track' | 'number'> & Partial<Step>;

/** How a step is written in a URL: `7`, or with its prefix in any game but the default one. */
export function urlName({ track, number, kind, id = '' }: Named): string {
  return kind ? id : `${track === defaultTrack ? '' : track.prefix}${number}`;
}

/** How a heading begins: `Step 7`, or with the game's name in any but the default one. */
export function headingOf({ track, number, kind, of }: Named): string {
  if (kind === 'hunt') return `Bug hunt ${number}`;
  if (kind === 'repair') return `Bug ${number} of hunt ${of?.number}`;
  if (kind) return 'Your feature';
  return `${track === defaultTrack ? 'Step' : track.title} ${number}`;
}
