// The names that a URL can hold, and what to say of one that is wrong or in the wrong place.
import { quote } from '../base/input-error.ts';
import { didYouMean, likely } from '../base/nearest.ts';
import type { Track } from '../rules/track-type.ts';
import { flaggedIn, type Catalogue } from './catalogue.ts';
import { findStep, stepNamesLike, stepRanges } from './step-names.ts';
import { tracks } from './tracks.ts';
import { isStep } from './work.ts';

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

/** A query with `&` wherever a second `?`, a `;` or a comma was typed between two parts. */
export function withAmpersands(query: string): string {
  return query.replaceAll(/(?!^)\?|&amp;|[;,](?=[\w-]+=)/g, '&');
}

/** What is wrong with a part of a URL that means something, but not there or not in this game. */
export function misplaced(
  name: string,
  value: string,
  track: Track,
  catalogue: Catalogue,
): string | undefined {
  const flags = allFlags(catalogue);
  if (flags.includes(name)) return undefined;
  const owner = tracks.find(({ numbers = {} }) => Object.hasOwn(numbers, name));
  if (owner && !Object.hasOwn(track.numbers ?? {}, name)) {
    return `${name} is a setting of ${owner.title}, not of ${track.title}.`;
  }
  if (track.menus?.includes(name)) {
    return `The address cannot set ${name}. Choose it in ${track.title}'s own menus.`;
  }
  const isLikeSetting = URL_SETTINGS.includes(name) || likely(name, ['step', 'preset']);
  if (isLikeSetting || !flags.includes(value)) return undefined;
  return `There is no setting ${quote(name)}. To turn a flag on, write its name alone: &${value}`;
}

/** For a name such as `hunt20`, where there is work of that kind but not with that number. */
function otherNumbers(word: string, { work }: Catalogue): string | undefined {
  const lettersOf = (id: string): string | undefined => /^([a-z]+)[\s_-]*\d+$/.exec(id)?.[1];
  const alike = work.filter(({ id }) => lettersOf(word) && lettersOf(id) === lettersOf(word));
  if (alike.length === 0) return undefined;
  return alike.some(isStep)
    ? stepRanges()
    : `There are only ${alike.map(({ id }) => id).join(', ')}.`;
}

export function noSuch(kind: Kind, word: string, known: Known): string {
  const numbers = kind === 'step' && otherNumbers(word, known.catalogue);
  if (numbers) return `There is no step ${quote(word)}. ${numbers}`;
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
