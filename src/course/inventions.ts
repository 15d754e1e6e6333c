// An invention is a feature that a student has written. It has a flag, as a step does.
import type { Feature } from '../rules/feature.ts';
import { catalogueWith, type Catalogue } from './catalogue.ts';
import { defaultTrack } from './tracks.ts';
import type { Work } from './work.ts';

export const INVENTIONS_FOLDER = 'exercises/own';

/** What is known of an invention before its file has been read. */
export function blankFeature(flag: string): Feature {
  const title = `${flag[0].toUpperCase()}${flag.slice(1).replaceAll('-', ' ')}`;
  const preset = defaultTrack.inventing?.preset ?? [];
  return { flag, title, rule: 'A feature of your own.', hooks: [], preset, points: 0, minutes: 0 };
}

export function inventionOf(flag: string, feature = blankFeature(flag)): Work {
  return {
    kind: 'invention',
    holds: 'feature',
    id: flag,
    urlName: flag,
    heading: 'Your feature',
    track: defaultTrack,
    flag,
    feature,
    files: {
      exercise: `${INVENTIONS_FOLDER}/${flag}.ts`,
      test: `${INVENTIONS_FOLDER}/${flag}.test.ts`,
      lesson: `features/${defaultTrack.name}/inventing/lesson.md`,
    },
  };
}

/** The catalogue of a thread or a built game, which is sent inventions' features and has no files. */
export function catalogueOfInventions(features: Feature[]): Catalogue {
  return catalogueWith(features.map((feature) => inventionOf(feature.flag, feature)));
}

export function inventionsIn({ playable }: Catalogue): Work[] {
  return playable.filter(({ holds }) => holds === 'feature');
}
