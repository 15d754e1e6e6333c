import { InputError, quote } from '../base/input-error.ts';
import { nearest } from '../base/nearest.ts';
import { steps, type Step } from './catalogue.ts';
import { tracks } from './tracks.ts';

function numbered(name: string): { prefix: string; number: number } | undefined {
  const match = /^([a-z]*)[\s_-]*(\d+)$/.exec(name);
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

export function noSuchStep(typed: string, others: string[] = []): string {
  const id = numbered(typed.trim().toLowerCase());
  const last = steps.findLast(
    ({ track, number }) => track.prefix === id?.prefix && number < id.number,
  );
  const names = [...steps.flatMap((step) => [step.id, step.flag]), ...others];
  return `There is no step ${quote(typed)}. Did you mean ${last?.id ?? nearest(typed, names)}?`;
}

export function noSuchTrack(typed: string): string {
  const names = tracks.map(({ name }) => name);
  return `There is no track ${quote(typed)}. Did you mean ${nearest(typed, names)}?`;
}

const TRACK_WORDS = tracks.flatMap(({ name, prefix }) => [name, prefix]).join('|');
const SPACED_NUMBER = new RegExp(String.raw`\b(${TRACK_WORDS})\s+(?=\d)`, 'gi');

/** The steps that some command-line words name, where `step 3` may arrive as two words. */
export function stepsNamed(words: string[], others: string[] = []): Step[] {
  const names = words
    .join(' ')
    .replaceAll(SPACED_NUMBER, '$1')
    .split(/[\s,]+/)
    .filter(Boolean);
  const whole = words.length === 1 ? findStep(words[0]) : undefined;
  if (whole) return [whole];
  const found = names.map((name) => {
    const step = findStep(name);
    if (!step) throw new InputError(noSuchStep(name, others));
    return step;
  });
  return [...new Set(found)];
}
