import type { Feature } from '../rules/feature.ts';
import type { Part } from '../rules/hook-set.ts';
import type { Track } from '../rules/track-type.ts';
import { workOfFlag, type Catalogue } from './catalogue.ts';
import type { Work } from './work.ts';

const solutions = import.meta.glob<Record<string, unknown>>('../../solutions/*/*.ts', {
  eager: true,
});

/** The code that plays a step or an invention. `undefined` leaves it out of the game. */
export type CodeFor = (work: Work) => Part | undefined;

/** An invention has no solution, and gives `undefined`. */
export function solutionOf({ feature, files }: Work): Part | undefined {
  if (!files.solution) return undefined;
  const code = solutions[`../../${files.solution}`];
  if (!code) throw new Error(`${files.solution} is missing.`);
  return { feature, code };
}

/** What a game is made of: the track's given step and these flags, always in step order. */
export function partsFor<F extends Feature>(
  { playable }: Catalogue,
  track: Track,
  flags: readonly string[],
  codeFor: CodeFor = solutionOf,
): Part<F>[] {
  return playable
    .filter((step) => step.track === track && (step.feature.given || flags.includes(step.flag)))
    .flatMap((step) => codeFor(step) ?? []) as Part<F>[];
}

/** What a saved game says of its code: the flags that are playing, and those that are the student's. */
export function codeInPlay(
  catalogue: Catalogue,
  flags: string[],
  codeFor: CodeFor,
): { features: string[]; mine: string[] } {
  const features = flags.filter((flag) => codeFor(workOfFlag(catalogue, flag)));
  return {
    features,
    mine: features.filter((flag) => codeFor(workOfFlag(catalogue, flag))?.source),
  };
}
