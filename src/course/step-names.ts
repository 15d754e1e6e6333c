import { InputError, quote } from '../base/input-error.ts';
import { didYouMean } from '../base/nearest.ts';
import { playable, steps, type Step } from './catalogue.ts';
import { tracks } from './tracks.ts';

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

/** Such as "The steps are step0 to step29", with the range of each other game. */
export function stepRanges(): string {
  const ranges = tracks.flatMap((track) => {
    const own = steps.filter((step) => step.track === track);
    return own.length > 0 ? `${own[0].id} to ${own[own.length - 1].id}` : [];
  });
  return `The steps are ${ranges.join(', and ')}.`;
}

/** The names that a mistyped step may be a slip for. Another number is never one. */
export function stepNamesLike(typed: string): string[] {
  const digits = /\d+/.exec(typed)?.[0];
  const alike = typed.startsWith('-') ? [] : steps.filter((it) => it.number === Number(digits));
  return [...alike.map(({ id }) => id), ...playable().map(({ flag }) => flag)];
}

export function noSuchStep(typed: string, others: string[] = []): string {
  const advice = didYouMean(typed, [...others, ...stepNamesLike(typed)], stepRanges());
  return `There is no step ${quote(typed)}. ${advice}`;
}

export function noSuchTrack(typed: string): string {
  const names = tracks.map(({ name }) => name);
  return `There is no track ${quote(typed)}. ${didYouMean(typed, names)}`;
}

const TRACK_WORDS = tracks.flatMap(({ name, prefix }) => [name, prefix]).join('|');
const SPACED_NUMBER = new RegExp(String.raw`\b(${TRACK_WORDS}|hunt)\s+(?=\d)`, 'gi');

/** The steps that some command-line words name, where `step 3` may arrive as two words. */
export function stepsNamed(words: string[], others: string[] = [], find = findStep): Step[] {
  const names = words
    .join(' ')
    .replaceAll(SPACED_NUMBER, '$1')
    .split(/[\s,]+/)
    .filter(Boolean);
  const whole = words.length === 1 ? find(words[0]) : undefined;
  if (whole) return [whole];
  const found = names.map((name) => {
    const step = find(name);
    if (!step) throw new InputError(noSuchStep(name, others));
    return step;
  });
  return [...new Set(found)];
}
