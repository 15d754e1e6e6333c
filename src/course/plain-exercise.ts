// A track and a step's feature hold functions, so an exercise is sent to another thread by their names.
import type { Feature } from '../rules/feature.ts';
import { stepOfFlag, steps } from './catalogue.ts';
import { defaultTrack, tracks } from './tracks.ts';
import type { Exercise } from './work.ts';

export interface PlainExercise extends Pick<Exercise, 'flag' | 'holds'> {
  file: string;
  track: string;
  /** Left out when it is the feature of the step that has this flag. */
  feature?: Feature;
}

export function toPlain({ files, track, flag, holds, feature }: Exercise): PlainExercise {
  const isOfStep = steps.some((step) => step.feature === feature);
  return { file: files.exercise, track: track.name, flag, holds, ...(!isOfStep && { feature }) };
}

export function fromPlain({ file, track, flag, holds, feature }: PlainExercise): Exercise {
  return {
    files: { exercise: file },
    track: tracks.find(({ name }) => name === track) ?? defaultTrack,
    flag,
    holds,
    feature: feature ?? stepOfFlag(flag).feature,
  };
}
