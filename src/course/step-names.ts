import { InputError, quote } from '../base/input-error.ts';
import { didYouMean } from '../base/nearest.ts';
import { ONLY_STEPS, steps, type Catalogue } from './catalogue.ts';
import { tracks } from './tracks.ts';
import type { Step, Work } from './work.ts';

function numbered(name: string): { prefix: string; number: number } | undefined {
  const match = /^(?:([a-z]+)[\s_-]*)?(\d+)$/.exec(name);
  if (!match) return undefined;
  const track = tracks.find((it) => it.name === match[1]);
  return { prefix: track?.prefix ?? (match[1] || tracks[0].prefix), number: Number(match[2]) };
}

/** Reads `step3`, `Step03`, `step 3`, `3`, `no-reverse`, and the exercise's file name or path. */
export function findStep(typed: string): Step | undefined {
  const name = typed.trim().toLowerCase();
  const id = numbered(name);
  if (id) return steps.find((step) => step.id === `${id.prefix}${id.number}`);
  const last = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  const bare = last.replace(/(\.test)?\.ts$/, '').replaceAll(/[\s_]/g, '-');
  return steps.find((step) => step.flag === bare || step.slug === bare);
}

/** Like `findStep`, but also reads the id of other work, such as `hunt7`, and the path of its file. */
export function findWork({ work }: Catalogue, typed: string): Work | undefined {
  const name = typed.trim().toLowerCase().replaceAll('\\', '/');
  // `hunt step07` is read as `hunt7`.
  const ids = [name, name.replace(/^([a-z]+?)[\s_-]*(?:step)?0*(?=\d)/, '$1')];
  const isNamed = ({ id, urlName, files }: Work): boolean =>
    ids.includes(id) ||
    name.replace(/^step ?/, '') === urlName ||
    ids.includes(`${id}.ts`) ||
    (name.includes('/') && `/${name}`.endsWith(files.exercise.slice('exercises'.length)));
  return work.find(isNamed) ?? findStep(typed);
}

/** Such as "The steps are step0 to step29", with the range of each other game. */
export function stepRanges(): string {
  const ranges = tracks.flatMap((track) => {
    const own = steps.filter((step) => step.track === track);
    return own.length > 0 ? `${own[0].id} to ${own[own.length - 1].id}` : [];
  });
  return `The steps are ${ranges.join(', and ')}.`;
}

/** The names that a mistyped step may be a slip for. Another number is never one. */
export function stepNamesLike(typed: string, { playable }: Catalogue): string[] {
  const digits = /\d+/.exec(typed)?.[0];
  const alike = typed.startsWith('-') ? [] : steps.filter((it) => it.number === Number(digits));
  return [...alike.map(({ id }) => id), ...playable.map(({ flag }) => flag)];
}

export function noSuchStep(typed: string, others: string[] = []): string {
  const advice = didYouMean(typed, [...others, ...stepNamesLike(typed, ONLY_STEPS)], stepRanges());
  return `There is no step ${quote(typed)}. ${advice}`;
}

export function noSuchTrack(typed: string): string {
  const names = tracks.map(({ name }) => name);
  return `There is no track ${quote(typed)}. ${didYouMean(typed, names)}`;
}

/** The steps that some command-line words name. `others` are more words to suggest for a slip. */
export function stepsNamed(words: string[], others: string[] = []): Step[] {
  return allNamed(words, findStep, others);
}

/** What `find` makes of each name in some command-line words, where `step 3` may arrive as two words. */
export function allNamed<Found>(
  words: string[],
  find: (name: string) => Found | undefined,
  others: string[] = [],
): Found[] {
  const whole = words.length === 1 ? find(words[0]) : undefined;
  if (whole) return [whole];
  const names = words
    .join(' ')
    .replaceAll(/([^\s,]+)\s+(?=\d)/g, (spaced, word: string) =>
      /^[a-z]+$/i.test(word) && !find(word) ? word : spaced,
    )
    .split(/[\s,]+/)
    .filter(Boolean);
  const found = names.map((name) => {
    const named = find(name);
    if (!named) throw new InputError(noSuchStep(name, others));
    return named;
  });
  return [...new Set(found)];
}
