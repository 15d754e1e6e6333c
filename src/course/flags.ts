import type { Track } from '../rules/track-type.ts';
import { playable, stepOfFlag, type Step } from './catalogue.ts';

/** The flags, and all that they need, in step order. */
export function withNeeds(flags: readonly string[]): string[] {
  const all = new Set(flags);
  for (const flag of all) for (const need of stepOfFlag(flag).feature.needs ?? []) all.add(need);
  return playable()
    .map((step) => step.flag)
    .filter((flag) => all.has(flag));
}

export function areRivals(a: string, b: string): boolean {
  const lists = (one: string, other: string): boolean =>
    stepOfFlag(one).feature.rivals?.includes(other) ?? false;
  return lists(a, b) || lists(b, a) || sharedBy(a, b) !== undefined;
}

/** What two students' features both add to the game, which keeps them from playing together. */
export function sharedBy(a: string, b: string): string | undefined {
  const { adds } = stepOfFlag(a).feature;
  return a === b ? undefined : adds?.find((it) => stepOfFlag(b).feature.adds?.includes(it));
}

/** Switches a flag off, and with it those that need it. */
export function turnOff(flags: readonly string[], flag: string): string[] {
  return flags.filter((other) => !withNeeds([other]).includes(flag));
}

/** Switches a flag on, with what it needs, in place of its rivals. */
export function turnOn(flags: readonly string[], flag: string): string[] {
  const added = withNeeds([flag]);
  const rivals = flags.filter((other) => added.some((one) => areRivals(one, other)));
  return withNeeds([...rivals.reduce(turnOff, [...flags]), ...added]);
}

/** Switches on several flags in step order, so that of two rivals the later step plays. */
export function turnAllOn(flags: readonly string[], more: readonly string[]): string[] {
  const ordered = playable()
    .map((step) => step.flag)
    .filter((flag) => more.includes(flag));
  return ordered.reduce(turnOn, [...flags]);
}

/** Each pair of rivals among the flags, the earlier step first. */
export function rivalPairs(flags: readonly string[]): [string, string][] {
  const all = withNeeds(flags);
  return all.flatMap((first, index) =>
    all
      .slice(index + 1)
      .filter((second) => areRivals(first, second))
      .map((second): [string, string] => [first, second]),
  );
}

/** The flags that a list of flags and preset names stands for. */
export function expand(names: readonly string[], presets: Track['presets']): string[] {
  const flatten = (name: string): string[] =>
    Object.hasOwn(presets, name) ? presets[name].flatMap(flatten) : [name];
  return names.flatMap(flatten).reduce<string[]>(turnOn, []);
}

/** The flags that a step is shown with, its own included. */
export function presetOf({ feature, flag, track }: Step): string[] {
  return expand(feature.given ? feature.preset : [...feature.preset, flag], track.presets);
}
