// The names that a URL can hold, and what to say of one that is wrong or in the wrong place.
import { quote } from '../base/input-error.ts';
import { didYouMean, likely } from '../base/nearest.ts';
import { flaggedIn, type Catalogue } from './catalogue.ts';
import { findStep, stepNamesLike, stepRanges } from './step-names.ts';
import { tracks } from './tracks.ts';

export const URL_SETTINGS = [
  'step',
  'preset',
  'track',
  'code',
  'level',
  'seed',
  ...tracks.flatMap(({ numbers = {} }) => Object.keys(numbers)),
];
export const TRACKING = /^(utm_.*|fbclid|gclid)$/;

/** True of a name that the page reads as a setting, or ignores as a tracker's. */
export function isUrlName(name: string): boolean {
  return URL_SETTINGS.includes(name) || TRACKING.test(name);
}

export function allFlags(catalogue: Catalogue): string[] {
  return tracks.flatMap((track) => flaggedIn(catalogue, track)).map(({ flag }) => flag);
}

/** The names that this page knows. */
interface Known {
  catalogue: Catalogue;
  presets: string[];
}

type Kind = 'flag or setting' | 'preset' | 'step';

/** How the likely meaning of a word is written in a URL. Of two as near, the kind asked for wins. */
function meaningOf(word: string, kind: Kind, { catalogue, presets }: Known): string | undefined {
  const names: Record<Kind, string[]> = {
    'flag or setting': [...allFlags(catalogue), ...URL_SETTINGS],
    preset: presets,
    step: stepNamesLike(word, catalogue),
  };
  const kinds = [kind, ...(Object.keys(names) as Kind[])];
  const all = kinds.flatMap((it) => names[it]);
  const name = all.includes(word) ? word : likely(word, [...new Set(all)]);
  const found = kinds.find((it) => name !== undefined && names[it].includes(name));
  if (found === 'preset') return `preset=${name}`;
  if (found === 'flag or setting') return kind === found ? name : `?${name}`;
  const step = findStep(name ?? word);
  return step && `step=${step.urlName}`;
}

export function noSuch(kind: Kind, word: string, known: Known): string {
  const choices = {
    'flag or setting': `The flags are listed by the game. The settings are ${URL_SETTINGS.join(', ')}.`,
    preset: `The presets are ${known.presets.join(', ')}.`,
    step: stepRanges(),
  };
  const meaning = meaningOf(word, kind, known);
  return `There is no ${kind} ${quote(word)}. ${meaning ? `Did you mean ${meaning}?` : choices[kind]}`;
}

export function wrongValue(name: string, value: string, choices: [string, string]): string {
  const advice = didYouMean(value, choices, '');
  return `${name} should be ${choices.join(' or ')}, not ${quote(value)}. ${advice}`.trim();
}
