import type { Feature } from '../rules/feature.ts';
import type { Part } from '../rules/hook-set.ts';
import type { Track } from '../rules/track-type.ts';
import { playable, stepOfFlag, type Step } from './catalogue.ts';

const solutions = import.meta.glob<Record<string, unknown>>('../../solutions/*/*.ts', {
  eager: true,
});

/** The code that plays a step. `undefined` leaves the step out of the game. */
export type CodeFor = (step: Step) => Part | undefined;

/** An invention has none. */
export function solutionOf(step: Step): Part | undefined {
  if (step.kind === 'invention') return undefined;
  const code = solutions[`../../${step.files.solution}`];
  if (!code) throw new Error(`${step.files.solution} is missing.`);
  return { feature: step.feature, code };
}

/** What a game is made of: the track's given step and these flags, always in step order. */
export function partsFor<F extends Feature>(
  track: Track,
  flags: readonly string[],
  codeFor: CodeFor = solutionOf,
): Part<F>[] {
  return playable()
    .filter((step) => step.track === track && (step.feature.given || flags.includes(step.flag)))
    .flatMap((step) => codeFor(step) ?? []) as Part<F>[];
}

/** What a saved game says of its code: the flags that are playing, and those that are the student's. */
export function codeInPlay(
  flags: string[],
  codeFor: CodeFor,
): { features: string[]; mine: string[] } {
  const features = flags.filter((flag) => codeFor(stepOfFlag(flag)));
  return { features, mine: features.filter((flag) => codeFor(stepOfFlag(flag))?.source) };
}
